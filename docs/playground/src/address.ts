// The page's state lives in the address. Version 1 has no `v`, and holds only the scene on show.
// Version 2 also holds each other scene that came with a link, or has been changed since.
import { BadInput } from "./scene.js";
import { loadText, saveText } from "./storage.js";

const VERSION = "2";
/** Browsers refuse a page that rewrites its address on every move of a drag. */
const DELAY_MS = 200;
const LATEST = "statespace.visit.";
const LEFT = "statespace.left";

/**
 * Keeps the address in step with the page. A visit lasts from the opening of a link until the next.
 * Its entries in the history differ only in their scene, and all lead to its latest work.
 */
export class Address {
  private readonly describe: () => URLSearchParams;
  private timer: number | undefined;
  /** Marks the entries of the history that belong to this visit. */
  private visit = Math.random();

  constructor(describe: () => URLSearchParams) {
    this.describe = describe;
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

  /** Begins a visit, or goes on with the one that wrote the address. Throws BadInput. */
  read(): URLSearchParams {
    clearTimeout(this.timer);
    this.visit = this.isLink ? Math.random() : (history.state as number);
    const entry = new URLSearchParams(location.hash.slice(1));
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
    history.replaceState(this.visit, "", `#${this.remember()}`);
  }

  /** Adds an entry to the history, for Back to return to the present one. */
  branch(): void {
    this.write();
    history.pushState(this.visit, "");
  }

  private remember(): string {
    clearTimeout(this.timer);
    const fields = `v=${VERSION}&${this.describe().toString().replaceAll("%2C", ",")}`;
    saveText("sessionStorage", LATEST + this.visit, fields);
    return fields;
  }
}
