const MAX_SHOWN = 40;

/** A user's word in quotes, cut short, and with characters that do not print spelt out. */
export function quoteWord(word: string): string {
  const short = word.length > MAX_SHOWN ? `${word.slice(0, MAX_SHOWN)}…` : word;
  return JSON.stringify(short).replace(/\p{C}/gu, (c) => `\\u{${c.codePointAt(0)?.toString(16)}}`);
}

export function plural(count: number | bigint, noun: string): string {
  return `${count} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

/** Takes `a-star`, `astar` and `a*` for `aStar` too. */
export function namesStrategy(word: string, name: string): boolean {
  return word.replace(/[-_]/g, "").replace("*", "star").toLowerCase() === name.toLowerCase();
}

/** A word that a POSIX shell reads back as the same text. */
export function quoteForShell(word: string): string {
  return /^[\w./:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A user's text without the characters that would steer a terminal. Line breaks stay. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}/gu, " ");
}
