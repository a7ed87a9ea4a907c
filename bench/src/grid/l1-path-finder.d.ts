declare module "ndarray" {
  export default function ndarray(data: Uint8Array, shape: number[], stride: number[]): object;
}

declare module "l1-path-finder" {
  export default function createPlanner(walls: object): {
    /** Adds the x and y of each corner of the path to `corners`. */
    search(fromX: number, fromY: number, toX: number, toY: number, corners: number[]): number;
  };
}
