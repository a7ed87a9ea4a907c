// The page's state lives in the address. Version 1 has no `v`, and holds only the scene on show.
// Version 2 also holds each other scene that the visitor has changed.
import { BadInput } from "./scene.js";

const VERSION = "2";
/** Browsers refuse a page that rewrites its address on every move of a drag. */
const DELAY_MS = 200;
const UNWRITTEN = "statespace.unwritten";

/** Keeps the address in step with the page. */
export class Address {
  private readonly describe: () => URLSearchParams;
  private timer: number | undefined;
  /** Marks the entries of the history that were made since a link was last opened. */
  private visit = Math.random();

  constructor(describe: () => URLSearchParams) {
    this.describe = describe;
    addEventListener("pagehide", () => this.keepUnwritten());
    this.recoverUnwritten();
  }

  /** Whether Back or Forward led here from a change of scene, so that the page is the newer. */
  get isOwn(): boolean {
    return history.state === this.visit;
  }

  /** Opens the link in the address. Throws BadInput. */
  read(): URLSearchParams {
    this.cancel();
    // A reload goes on with the same visit, or Back would then bring up older work.
    this.visit = typeof history.state === "number" ? history.state : Math.random();
    const fields = new URLSearchParams(location.hash.slice(1));
    const version = fields.get("v") ?? "1";
    if (version === "1" || version === VERSION) return fields;
    throw new BadInput(`It is of version ${version}, and this playground reads up to ${VERSION}.`);
  }

  writeSoon(): void {
    this.cancel();
    this.timer = window.setTimeout(() => this.write(), DELAY_MS);
  }

  write(): void {
    this.cancel();
    history.replaceState(this.visit, "", this.hash());
  }

  /** Adds an entry to the history, for Back to return to the present one. */
  branch(): void {
    this.write();
    history.pushState(this.visit, "");
  }

  private cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private hash(): string {
    return `#v=${VERSION}&${this.describe().toString().replaceAll("%2C", ",")}`;
  }

  /** When the page is left it is too late to change its address, so the last edit waits in storage. */
  private keepUnwritten(): void {
    if (this.timer === undefined) return;
    withStorage((storage) => storage.setItem(UNWRITTEN + location.hash, this.hash()));
  }

  private recoverUnwritten(): void {
    withStorage((storage) => {
      const hash = storage.getItem(UNWRITTEN + location.hash);
      storage.removeItem(UNWRITTEN + location.hash);
      const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
      if (hash !== null && arrival.type !== "navigate")
        history.replaceState(history.state, "", hash);
    });
  }
}

function withStorage(use: (storage: Storage) => void): void {
  try {
    use(sessionStorage);
  } catch {
    // The visitor has turned storage off, which costs the edits of the last moment at most.
  }
}
