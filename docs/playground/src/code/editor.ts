import { countOf, element, formatCount, onClick, setText } from "../page.js";
import { BadInput, type Change, type Editor, type Source } from "../scene.js";
import type { Fault, Report } from "./report.js";
import { Results } from "./results.js";
import { runInSandbox } from "./sandbox.js";
import { STARTERS } from "./starters.js";
import type { TextArea } from "./text-area.js";

/** Even with every character escaped, this fits the address bar. */
const MAX_LENGTH = 50_000;
const TOO_LONG = `The code may have ${formatCount(MAX_LENGTH)} characters at most.`;
const GREETINGS: Record<Source, string> = {
  link: "This code came with the link. It runs only when you press Run.",
  draft: "Your code, as you left it. Press Run.",
  page: "Press Run.",
};

interface Run {
  code: string;
  status: string;
  /** Ends it, if it is still going. */
  stop: (() => void) | undefined;
}

/** The visitor's own code. It runs only on a press of Run, wherever it came from. */
export class CodeEditor implements Editor {
  readonly fields = ["size", "code"];
  private readonly onChange: (change: Change) => void;
  private readonly results = new Results();
  private readonly problems = element<HTMLSelectElement>("#problem-choice select");
  private code = STARTERS.jugs;
  private source: Source = "page";
  private area: TextArea | undefined;
  private loading: Promise<void> | undefined;
  /** The run whose results are on show. */
  private latest: Run | undefined;

  constructor(onChange: (change: Change) => void) {
    this.onChange = onChange;
    for (const [name, code] of Object.entries(STARTERS)) {
      onClick(`[data-starter=${name}]`, () => {
        this.replace(code, "page");
        onChange("replacement");
      });
    }
    onClick("#run", () => this.run());
    onClick("#stop", () => this.stop("Stopped."));
    onClick("#undo-code", () => this.area?.undo());
    this.problems.addEventListener("change", () => this.run());
  }

  get isStarter(): boolean {
    return Object.values(STARTERS).includes(this.code);
  }

  read(address: URLSearchParams, source: Source): void {
    const code = address.get("code");
    if (code === null && !address.has("size")) return this.replace(STARTERS.jugs, source);
    // Mail and chat programs cut long links, and half a program may still run.
    if (code === null || address.get("size") !== String(code.length)) {
      throw new BadInput("Its code is cut short.");
    }
    if (code.length > MAX_LENGTH) throw new BadInput(TOO_LONG);
    // The editor knows one kind of line end, and would report any other as a change.
    this.replace(code.replace(/\r\n?/g, "\n"), source);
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
      onChange: (code, change) => {
        if (code === this.code) return;
        this.code = code;
        this.source = "page";
        this.showStatus();
        this.onChange(change);
      },
      onRun: () => this.run(),
    });
    // Until now, a starter would have replaced the code beyond the reach of Undo.
    element<HTMLFieldSetElement>("#starters").disabled = false;
  }

  private replace(code: string, source: Source): void {
    this.code = code;
    this.source = this.isStarter ? "page" : source;
    this.area?.replace(code);
    this.problems.replaceChildren();
    this.clear();
  }

  private clear(): void {
    this.latest?.stop?.();
    this.latest = undefined;
    this.results.clear();
    this.area?.markFault(undefined);
    this.showStatus();
  }

  private run(): void {
    const { code } = this;
    const problem = Math.max(this.problems.selectedIndex, 0);
    this.clear();
    const stop = runInSandbox({ code, problem }, (report) => this.receive(run, report));
    const run: Run = { code, status: "Running…", stop };
    this.latest = run;
    this.showStatus();
  }

  private stop(status: string): void {
    this.latest?.stop?.();
    this.latest &&= { ...this.latest, status, stop: undefined };
    this.showStatus();
  }

  private receive(run: Run, report: Report): void {
    const isCurrent = run.code === this.code;
    this.results.show(report);
    if (report.kind === "status") {
      run.status = report.text;
      this.showStatus();
    } else if (report.kind === "done") {
      const count = this.results.remarkCount;
      this.stop(count === 0 ? "Done." : `Done, with ${countOf(count, "thing")} to look at.`);
    } else if (report.kind === "fault") {
      this.stop("Stopped.");
      if (isCurrent) this.pointOut(report);
    } else if (isCurrent && (report.kind === "check" || report.kind === "path")) {
      this.results.reveal();
    }
  }

  private pointOut(fault: Fault): void {
    if (fault.line === undefined) return;
    // The bar that holds the message stays on the screen, and may have come over the editor.
    const covered =
      element(".run-bar").getBoundingClientRect().bottom -
      element("#code").getBoundingClientRect().top;
    if (covered > 0) scrollBy(0, -covered);
    this.area?.markFault(fault);
  }

  private showStatus(): void {
    const { latest } = this;
    const isOutdated = latest !== undefined && latest.code !== this.code;
    const status = latest?.status ?? GREETINGS[this.source];
    setText(element("#status"), isOutdated ? "The results are out of date. Press Run." : status);
    element<HTMLButtonElement>("#stop").disabled = latest?.stop === undefined;
    this.results.setOutdated(isOutdated);
  }
}
