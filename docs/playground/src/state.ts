import { CODE_FORMAT } from "./code/format.js";
import { BOARD_FORMAT } from "./grid/board.js";
import { PRIME_FORMAT } from "./primes/editor.js";
import { RACERS } from "./racers.js";
import { BadInput } from "./scene.js";
import { Work } from "./work.js";

export type SceneName = "primes" | "grid" | "code";

export interface Settings {
  readonly scene: SceneName;
  /** The names of the strategies that race. */
  readonly racers: readonly string[];
  /** The position of the slider. */
  readonly speed: number;
}

const DEFAULT_RACERS = "bfs,bidirectionalBfs,aStar";
const DEFAULT_SPEED = 5;

/**
 * All that the visitor has chosen and made. The controls, the address and the drafts are drawn from
 * it, and a control's value is read only in the event that tells of its change.
 */
export class State {
  readonly works: Readonly<Record<SceneName, Work>>;
  settings: Settings = { scene: "primes", racers: [], speed: DEFAULT_SPEED };
  private readonly onChange: () => void;

  constructor(onChange: () => void) {
    this.onChange = onChange;
    this.works = {
      primes: new Work("primes", PRIME_FORMAT, onChange),
      grid: new Work("grid", BOARD_FORMAT, onChange),
      code: new Work("code", CODE_FORMAT, onChange),
    };
  }

  /** That of the scene on show. */
  get work(): Work {
    return this.works[this.settings.scene];
  }

  set(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    this.onChange();
  }

  isScene(name: string): name is SceneName {
    return Object.hasOwn(this.works, name);
  }

  /** Takes everything from a link, or from the record of a visit. Throws BadInput. */
  open(fields: URLSearchParams, isLink: boolean): void {
    const scene = this.sceneOf(fields);
    const names: string[] = (fields.get("race") ?? DEFAULT_RACERS).match(/[^,]+/g) ?? [];
    const unknown = names.find((name) => !Object.hasOwn(RACERS, name));
    if (unknown !== undefined) throw new BadInput(`There is no strategy "${unknown}".`);
    const speed = /^\d+$/.exec(fields.get("speed") ?? "")?.[0] ?? DEFAULT_SPEED;
    const racers = Object.keys(RACERS).filter((name) => names.includes(name));
    this.settings = { scene, racers, speed: Number(speed) };
    for (const work of Object.values(this.works)) {
      const isGiven = work.scene === scene || fields.get("v") === "2";
      const isReceived = isLink || fields.getAll("received").includes(work.scene);
      work.open(isGiven ? fields : new URLSearchParams(), isReceived ? "link" : "page");
    }
  }

  /** Goes to the scene of an entry in the history, whose work counts only if there is no newer. */
  revisit(entry: URLSearchParams): void {
    this.settings = { ...this.settings, scene: this.sceneOf(entry) };
    if (!this.work.isHeld) this.work.open(entry, "page");
  }

  /** The fields of a link to the scene on show, and to nothing else. */
  link(): string {
    return `${this.choices()}&${this.work.step.fields}`;
  }

  /** The fields that bring the whole visit back: those of a link, with `speed` and `received`. */
  record(): string {
    const held = Object.values(this.works).filter((work) => work.isHeld || work === this.work);
    const parts = held.map(({ scene, lasting: { fields, source } }) =>
      source === "link" ? `received=${scene}&${fields}` : fields,
    );
    return [this.choices(), `speed=${this.settings.speed}`, ...parts].join("&");
  }

  private choices(): string {
    return `problem=${this.settings.scene}&race=${this.settings.racers.join()}`;
  }

  private sceneOf(fields: URLSearchParams): SceneName {
    const name = fields.get("problem") ?? "primes";
    if (!this.isScene(name)) throw new BadInput(`There is no problem "${name}".`);
    return name;
  }
}
