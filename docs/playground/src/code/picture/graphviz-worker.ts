import { layoutsOf } from "@statespace/core/report";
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
  const [best] = layoutsOf(dot);
  if (best === undefined) return undefined;
  // Only layers, for which the text stays as it is, have a direction.
  return (best === dot ? ["LR", "TB"] : ["LR"])
    .map((direction) => best.replace(/}\s*$/, `rankdir=${direction} }`))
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
