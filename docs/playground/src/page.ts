/** The one element that matches, which index.html must hold. */
export function element<E extends HTMLElement = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): E {
  const found = within.querySelector<E>(selector);
  if (found === null) throw new Error(`The page has no ${selector}.`);
  return found;
}

export function onClick(selector: string, action: () => void): void {
  element(selector).addEventListener("click", action);
}

/** Leaves equal text alone, so that a screen reader does not repeat it. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function formatCount(count: number): string {
  return count.toLocaleString("en-US");
}

/** "1 move", "2 moves". */
export function countOf(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** However small it is, but without the noise in the last digits of a sum. */
export function formatCost(cost: number): string {
  if (Number.isInteger(cost)) return formatCount(cost);
  return cost.toLocaleString("en-US", { maximumSignificantDigits: 12 });
}

export function create(tag: string, className: string, textContent = ""): HTMLElement {
  return Object.assign(document.createElement(tag), { className, textContent });
}
