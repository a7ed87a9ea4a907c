declare module "a-star" {
  export default function aStar<T>(parameters: {
    start: T;
    isEnd: (node: T) => boolean;
    neighbor: (node: T) => T[];
    distance: (from: T, to: T) => number;
    heuristic: (node: T) => number;
    hash: (node: T) => string;
  }): { status: "success" | "noPath" | "timeout"; path: T[] };
}
