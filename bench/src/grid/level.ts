import { createGrid, type Cell, type Diagonal, type Grid } from "@statespace/grid";
import { seeded } from "../inputs.js";

export const SIDE = 256;
const ROOM = 32;
const PATCHES = 120;
const UNITS = 200;
const DOORS_A_FRAME = 4;

/** A game's level: rooms with a door in each wall, patches of terrain, and units with a goal each. */
export class Level {
  /** By `y * SIDE + x`. It follows the grid. */
  readonly costs = new Float64Array(SIDE * SIDE).fill(1);
  readonly grid: Grid;
  readonly units: Cell[];
  readonly goals: Cell[];
  private readonly random = seeded(22);
  private readonly doors: Cell[] = [];
  private readonly shut: Cell[] = [];

  constructor(diagonal: Diagonal, hasTerrain: boolean) {
    const { costs, random } = this;
    for (let patch = 0; patch < PATCHES; patch++) {
      const [left, top, side] = [random(SIDE - 16), random(SIDE - 16), 4 + random(13)];
      for (let y = top; y < top + side && hasTerrain; y++) {
        costs.fill(patch % 2 === 0 ? 3 : 5, y * SIDE + left, y * SIDE + left + side);
      }
    }
    for (let wall = ROOM; wall < SIDE; wall += ROOM) {
      for (let i = 0; i < SIDE; i++) costs[wall * SIDE + i] = costs[i * SIDE + wall] = Infinity;
      for (let room = 0; room < SIDE; room += ROOM) {
        const along = (): number => room + 1 + random(ROOM - 1);
        this.doors.push({ x: wall, y: along() }, { x: along(), y: wall });
      }
    }
    for (const { x, y } of this.doors) costs[y * SIDE + x] = 1;
    const cost = (x: number, y: number): number => costs[y * SIDE + x];
    this.grid = createGrid({ width: SIDE, height: SIDE, cost, diagonal });
    this.units = this.floorCells(UNITS);
    this.goals = this.floorCells(UNITS);
    for (let frame = 0; frame < 4; frame++) this.changeDoors();
  }

  floorCells(count: number): Cell[] {
    const along = (): number => ROOM * this.random(SIDE / ROOM) + 1 + this.random(ROOM - 1);
    return Array.from({ length: count }, () => ({ x: along(), y: along() }));
  }

  /** Four doors change. Once a dozen are shut, the one shut for longest opens for each that shuts. */
  changeDoors(): void {
    const { doors, shut } = this;
    for (let i = 0; i < DOORS_A_FRAME; i++) {
      const opens = shut.length > 12;
      const [door] = opens ? shut.splice(0, 1) : doors.splice(this.random(doors.length), 1);
      (opens ? doors : shut).push(door);
      this.grid.set(door, (this.costs[door.y * SIDE + door.x] = opens ? 1 : Infinity));
    }
  }
}
