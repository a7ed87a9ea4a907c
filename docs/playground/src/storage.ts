type Area = "localStorage" | "sessionStorage";

/** Gives `undefined` also if the visitor has turned storage off. */
export function loadText(area: Area, key: string): string | undefined {
  try {
    return window[area].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Gives false if storage is off or full. */
export function saveText(area: Area, key: string, text: string): boolean {
  try {
    window[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
