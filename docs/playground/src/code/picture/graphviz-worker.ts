import { instance } from "@viz-js/viz";

/** A picture to lay out, and the size of the window that will show it. */
export interface LayoutRequest {
  dot: string;
  width: number;
  height: number;
}

const graphviz = instance();

/** Lays it out across and downwards, and gives the SVG that the window can show the larger. */
async function layOut({ dot, width, height }: LayoutRequest): Promise<string | undefined> {
  const viz = await graphviz;
  const scaleOf = (svg: string): number => {
    const [, across, down] = /<svg width="(\d+)pt" height="(\d+)pt"/.exec(svg) ?? [];
    return Math.min(width / Number(across), height / Number(down));
  };
  return ["LR", "TB"]
    .map((direction) => dot.replace(/}\s*$/, `rankdir=${direction} }`))
    .flatMap((turned) => viz.render(turned, { format: "svg" }).output ?? [])
    .sort((a, b) => scaleOf(b) - scaleOf(a))
    .at(0);
}

addEventListener("message", ({ data }: MessageEvent<LayoutRequest>) => {
  layOut(data).then(
    (svg) => postMessage(svg),
    () => postMessage(undefined),
  );
});
