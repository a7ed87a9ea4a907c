import { create, element, setText } from "../page.js";
import { tableOf, warningsOf } from "./comparison-table.js";
import { PicturePanel } from "./picture/panel.js";
import type { Report, Step } from "./report.js";

/** The panels that show a run. Each stays hidden until there is something in it. */
export class Results {
  private readonly picture = new PicturePanel();
  private readonly findings = element("#findings");

  /** How many faults, hints and warnings are on show. */
  get remarkCount(): number {
    return document.querySelectorAll(".result:not([hidden]) :is(.remarks li, pre.error)").length;
  }

  clear(): void {
    for (const panel of document.querySelectorAll<HTMLElement>(".result")) panel.hidden = true;
    element("#printed pre").replaceChildren();
    setText(element("#fault"), "");
    this.picture.clear();
    this.setOutdated(false);
  }

  /** Says whether the code has changed since the run. */
  setOutdated(isOutdated: boolean): void {
    element("#own-space").classList.toggle("outdated", isOutdated);
  }

  /** Scrolls to the results where they lie below the editor, or above the view. */
  reveal(): void {
    const { top } = this.findings.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) this.findings.scrollIntoView();
  }

  show(report: Report): void {
    if (report.kind === "fault") {
      const place = report.line === undefined ? "" : `Line ${report.line}: `;
      setText(element("#fault"), place + report.text);
    } else if (report.kind === "printed") {
      element("pre", open("#printed")).append(`${report.text}\n`);
    } else if (report.kind === "problems" && report.names.length > 1) {
      const options = report.names.map(
        (name, i) => new Option(name, "", false, i === report.chosen),
      );
      element("select", open("#problem-choice")).replaceChildren(...options);
    } else if (report.kind === "verification") {
      const message = element("pre", open("#verification"));
      message.classList.toggle("error", !report.holds);
      setText(message, report.text);
    } else if (report.kind === "picture") {
      this.picture.show(report.traces);
    } else if (report.kind === "comparison") {
      element("table", open("#comparison")).replaceChildren(...tableOf(report.rows));
      element("#comparison .remarks").replaceChildren(
        ...warningsOf(report.rows).map((text) => create("li", "error", `Warning: ${text}`)),
      );
      const count = report.rows[0].problems;
      setText(element("#comparison p"), count > 1 ? `Totals over ${count} problems.` : "");
    } else if (report.kind === "path") {
      setText(element("h2", open("#path")), report.title);
      setText(element("#path p"), report.text);
      element("#path ol").replaceChildren(...report.steps.map(stepItem));
      element("#path .remarks").replaceChildren(...report.hints.map(hintItem));
    } else if (report.kind === "check") {
      setText(element("p", open("#check")), report.text);
      element("#check .remarks").replaceChildren(
        ...report.problems.map((text) => create("li", "error", text)),
        ...report.hints.map(hintItem),
      );
    }
  }
}

function open(selector: string): HTMLElement {
  return Object.assign(element(selector), { hidden: false });
}

function hintItem(text: string): HTMLElement {
  return create("li", "", `Hint: ${text}`);
}

function stepItem({ move, state }: Step): HTMLElement {
  const item = document.createElement("li");
  item.append(create("span", "move", move), create("code", "state", state));
  return item;
}
