// A link of version 1 has no `v`, and holds only the scene on show. One of version 2 may hold others
// too, and then they all open. The page writes just the scene on show, so that a link gives away no
// other work. The rest of a visit is in the tab's storage, in the same fields.
import { BadInput } from "./scene.js";
import type { State } from "./state.js";
import { loadText, saveText } from "./storage.js";

const VERSION = "2";
/** Browsers refuse a page that rewrites its address on every move of a drag. */
const DELAY_MS = 200;
const LATEST = "statespace.visit.";
const LEFT = "statespace.left";

/** The playground's address with these fields. */
export function linkTo(fields: string): string {
  return new URL(`#v=${VERSION}&${fields.replaceAll("%2C", ",")}`, location.href).href;
}

/**
 * Keeps the address in step with the state. A visit lasts from the opening of a link until the next.
 * Its entries in the history differ only in their scene, and all lead to its latest work.
 */
export class Address {
  private readonly state: State;
  private timer: number | undefined;
  /** Marks the entries of the history that belong to this visit. */
  private visit = Math.random();

  constructor(state: State) {
    this.state = state;
    // Chromium drops the entry's mark if a reload crosses a write, so storage carries it over too.
    addEventListener("pagehide", () =>
      saveText("sessionStorage", LEFT, this.isOwn ? `${this.visit}` : ""),
    );
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const left = loadText("sessionStorage", LEFT);
    if (left && arrival.type === "reload") history.replaceState(Number(left), "");
  }

  /** Whether Back or Forward led here from a change of scene, so that the page is the newer. */
  get isOwn(): boolean {
    return history.state === this.visit;
  }

  /** Whether the address came from outside, and was not written by an earlier load of the page. */
  get isLink(): boolean {
    return typeof history.state !== "number";
  }

  /** The fields in the address itself. */
  get entry(): URLSearchParams {
    return new URLSearchParams(location.hash.slice(1));
  }

  /** Begins a visit, or goes on with the one that wrote the address. Throws BadInput. */
  read(): URLSearchParams {
    clearTimeout(this.timer);
    this.visit = this.isLink ? Math.random() : (history.state as number);
    const { entry } = this;
    const latest = loadText("sessionStorage", LATEST + this.visit);
    const fields = latest === undefined ? entry : new URLSearchParams(latest);
    const problem = entry.get("problem");
    if (problem !== null) fields.set("problem", problem);
    const version = fields.get("v") ?? "1";
    if (version === "1" || version === VERSION) return fields;
    throw new BadInput(`It is of version ${version}, and this playground reads up to ${VERSION}.`);
  }

  /** The page may be left before the address is written, so the change goes into storage at once. */
  writeSoon(): void {
    if (!this.isOwn) return this.write();
    this.remember();
    this.timer = window.setTimeout(() => this.write(), DELAY_MS);
  }

  write(): void {
    this.remember();
    history.replaceState(this.visit, "", linkTo(this.state.link()));
  }

  /** Adds an entry to the history, for Back to return to the present one. */
  branch(): void {
    this.write();
    history.pushState(this.visit, "");
  }

  private remember(): void {
    clearTimeout(this.timer);
    saveText("sessionStorage", LATEST + this.visit, `v=${VERSION}&${this.state.record()}`);
  }
}
