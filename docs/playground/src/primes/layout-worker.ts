import { layOut } from "./layout.js";

addEventListener("message", ({ data }: MessageEvent<[number, number]>) => {
  postMessage(layOut(...data));
});
