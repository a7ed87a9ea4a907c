import { DraftMenu } from "../draft-menu.js";
import { countOf, element, onClick, setText } from "../page.js";
import { BadInput, type Editor } from "../scene.js";
import { UndoButtons } from "../undo-buttons.js";
import type { Source, Work } from "../work.js";
import { MAX_LENGTH, readCode, TOO_LONG, writeCode } from "./format.js";
import type { Fault, Report } from "./report.js";
import { Results } from "./results.js";
import { runInSandbox } from "./sandbox.js";
import { STARTERS } from "./starters.js";
import type { TextArea } from "./text-area.js";

const GREETINGS: Record<Source, string> = {
  link: "This code came with the link. It runs only when you press Run.",
  draft: "Your code, as you left it. Press Run.",
  page: "Press Run.",
  edit: "Press Run.",
};

interface Run {
  code: string;
  status: string;
  /** Ends it, if it is still going. */
  stop: (() => void) | undefined;
}

/** The visitor's own code. It runs only on a press of Run, wherever it came from. */
export class CodeEditor implements Editor {
  private readonly work: Work;
  private readonly controls: (DraftMenu | UndoButtons)[];
  private readonly results = new Results();
  private readonly problems = element<HTMLSelectElement>("#problem-choice select");
  private area: TextArea | undefined;
  private loading: Promise<void> | undefined;
  /** The run whose results are on show. */
  private latest: Run | undefined;

  constructor(work: Work) {
    this.work = work;
    this.controls = [new DraftMenu(work), new UndoButtons(work, "#undo-code", "#redo-code")];
    for (const [name, code] of Object.entries(STARTERS)) {
      onClick(`[data-starter=${name}]`, () =>
        work.replace({ fields: writeCode(code), source: "page" }),
      );
    }
    onClick("#run", () => this.run());
    onClick("#stop", () => this.stop("Stopped."));
    this.problems.addEventListener("change", () => this.run());
  }

  private get code(): string {
    return readCode(this.work.step.fields);
  }

  show(): void {
    const { code, latest } = this;
    this.area?.show(code);
    for (const control of this.controls) control.show();
    // Results outlive an edit, but not a change to another program.
    if (this.work.step.source !== "edit" && latest !== undefined && latest.code !== code) {
      this.problems.replaceChildren();
      this.clear();
    }
    this.showStatus();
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
      onEdit: (code, isNewStep) => {
        if (isNewStep) this.work.endStep();
        this.work.edit(writeCode(code));
      },
      onTravel: (distance) => this.work.travel(distance),
      onRun: () => this.run(),
    });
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
    const status = latest?.status ?? GREETINGS[this.work.step.source];
    setText(element("#status"), isOutdated ? "The results are out of date. Press Run." : status);
    element<HTMLButtonElement>("#stop").disabled = latest?.stop === undefined;
    this.results.setOutdated(isOutdated);
  }
}
