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
