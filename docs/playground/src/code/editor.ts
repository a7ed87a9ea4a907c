import { element, formatCount, onClick, setText } from "../page.js";
import { BadInput, type Editor } from "../scene.js";
import type { Report } from "./report.js";
import { Results } from "./results.js";
import { runInSandbox } from "./sandbox.js";
import { STARTERS } from "./starters.js";
import type { TextArea } from "./text-area.js";

/** Even with every character escaped, this fits the address bar. */
const MAX_LENGTH = 50_000;
const TOO_LONG = `The code may have ${formatCount(MAX_LENGTH)} characters at most.`;

/** The visitor's own code. It runs only on a press of Run, wherever it came from. */
export class CodeEditor implements Editor {
  private readonly onEdit: () => void;
  private readonly results = new Results();
  private code = STARTERS.jugs;
  private area: TextArea | undefined;
  private loading: Promise<void> | undefined;
  private stopSandbox: (() => void) | undefined;

  constructor(onEdit: () => void) {
    this.onEdit = onEdit;
    for (const [name, code] of Object.entries(STARTERS)) {
      onClick(`[data-starter=${name}]`, () => this.replace(code, "Press Run."));
    }
    onClick("#run", () => this.run());
    onClick("#stop", () => this.stop("Stopped."));
    onClick("#undo-code", () => this.area?.undo());
  }

  get isChanged(): boolean {
    return this.code !== STARTERS.jugs;
  }

  read(address: URLSearchParams): void {
    const code = address.get("code");
    if (code === null && !address.has("size")) return this.replace(STARTERS.jugs, "Press Run.");
    // Mail and chat programs cut long links, and half a program may still run.
    if (code === null || address.get("size") !== String(code.length)) {
      throw new BadInput("Its code is cut short.");
    }
    if (code.length > MAX_LENGTH) throw new BadInput(TOO_LONG);
    this.replace(code, "This code came with the link. It runs only when you press Run.");
  }

  write(address: URLSearchParams): void {
    address.set("size", String(this.code.length));
    address.set("code", this.code);
  }

  async scene(): Promise<undefined> {
    await (this.loading ??= this.loadArea());
    return undefined;
  }

  private async loadArea(): Promise<void> {
    const { createTextArea } = await import("./text-area.js").catch(() => {
      throw new BadInput("The editor could not be loaded. Reload the page.");
    });
    this.area = createTextArea(element("#code"), this.code, {
      accepts(length) {
        setText(element("#error"), length > MAX_LENGTH ? TOO_LONG : "");
        return length <= MAX_LENGTH;
      },
      onChange: (code) => {
        if (code === this.code) return;
        this.code = code;
        this.onEdit();
      },
      onRun: () => this.run(),
    });
    // Until now, a starter would have replaced the code beyond the reach of Undo.
    element<HTMLFieldSetElement>("#starters").disabled = false;
  }

  private replace(code: string, status: string): void {
    this.stop(status);
    this.results.clear();
    if (this.area === undefined) this.code = code;
    else this.area.replace(code);
  }

  private run(): void {
    this.stop("Running…");
    this.results.clear();
    this.area?.markFault(undefined);
    this.stopSandbox = runInSandbox(this.code, (report) => this.receive(report));
    element<HTMLButtonElement>("#stop").disabled = false;
  }

  private stop(status: string): void {
    this.stopSandbox?.();
    this.stopSandbox = undefined;
    element<HTMLButtonElement>("#stop").disabled = true;
    setText(element("#status"), status);
  }

  private receive(report: Report): void {
    if (report.kind === "status") setText(element("#status"), report.text);
    else if (report.kind === "done") this.stop("Done.");
    else this.results.show(report);
    if (report.kind !== "fault") return;
    this.stop("Stopped.");
    this.area?.markFault(report);
  }
}
