import { element, setText } from "../page.js";
import type { Report, Step } from "./report.js";

/** The panels that show a run. Each stays hidden until there is something in it. */
export class Results {
  clear(): void {
    for (const panel of document.querySelectorAll<HTMLElement>(".result")) panel.hidden = true;
    element("#printed pre").replaceChildren();
    setText(element("#fault"), "");
  }

  show(report: Report): void {
    if (report.kind === "fault") {
      const place = report.line === undefined ? "" : `Line ${report.line}: `;
      setText(element("#fault"), place + report.text);
    } else if (report.kind === "printed") {
      element("pre", open("#printed")).append(`${report.text}\n`);
    } else if (report.kind === "comparison") {
      setText(element("pre", open("#comparison")), report.text);
    } else if (report.kind === "path") {
      setText(element("p", open("#path")), report.text);
      element("#path ol").replaceChildren(...report.steps.map(stepItem));
    } else if (report.kind === "check") {
      setText(element("p", open("#check")), report.text);
      element("#check ul").replaceChildren(
        ...report.problems.map((text) => create("li", "error", text)),
        ...report.hints.map((text) => create("li", "", `Hint: ${text}`)),
      );
    }
  }
}

function open(selector: string): HTMLElement {
  return Object.assign(element(selector), { hidden: false });
}

function stepItem({ move, state }: Step): HTMLElement {
  const item = document.createElement("li");
  item.append(create("span", "move", move), create("code", "state", state));
  return item;
}

function create(tag: string, className: string, textContent: string): HTMLElement {
  return Object.assign(document.createElement(tag), { className, textContent });
}
