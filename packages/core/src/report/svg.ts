// What every chart is made of. Colours are attributes, which any program for drawing or typesetting
// reads, and which the HTML page's styles override for its dark theme.
import { oneLine } from "./cells.js";
import { escapeHtml } from "./escape-html.js";
import { widthOf } from "./text-width.js";

export const GRID = 'stroke="#d9dde6"';
export const LINE_HEIGHT = 20;
/** Generous, since the font is the reader's. */
const CHARACTER_WIDTH = 7.6;
const HEADER = 34;
const MARGIN = 12;
const KEY_INDENT = 36;

/** A drawing with its axes, and with no title or legend. */
export interface Drawing {
  title: string;
  hint: string;
  width: number;
  height: number;
  body: string;
  /** Each sample is drawn within 28 by 10. */
  key: { name: string; sample: string }[];
}

export function text(content: string, x: number, y: number, anchor = "start"): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}">${textOf(content)}</text>`;
}

/** XML has no way to write a lone surrogate, or the last two characters of the basic plane. */
export function textOf(content: string): string {
  return escapeHtml(oneLine(content).replace(/[\p{Cs}\ufffe\uffff]/gu, "\ufffd"));
}

export function widestOf(texts: readonly string[]): number {
  return Math.ceil(CHARACTER_WIDTH * Math.max(0, ...texts.map((each) => widthOf(oneLine(each)))));
}

/** A whole SVG file, with the title above the drawing and the legend beside it. */
export function svgFile({ title, hint, width, height, body, key }: Drawing): string {
  const entries = key.map(
    ({ name, sample }, index) =>
      `<g transform="translate(${width + MARGIN} ${10 + index * LINE_HEIGHT})">${sample}` +
      `${text(name, KEY_INDENT, 9)}</g>`,
  );
  const across = width + KEY_INDENT + widestOf(key.map(({ name }) => name)) + 3 * MARGIN;
  const down = HEADER + Math.max(height, 10 + key.length * LINE_HEIGHT) + MARGIN;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}" viewBox="0 0 ${across} ${down}" font-family="Helvetica, Arial, sans-serif" font-size="12" fill="#1b2130">
<title>${title}</title>
<rect width="${across}" height="${down}" fill="#fff"/>
<text x="${MARGIN}" y="22" font-size="14"><tspan font-weight="bold">${title}</tspan> (${hint})</text>
<g transform="translate(${MARGIN} ${HEADER})">
${body}
${entries.join("\n")}
</g>
</svg>
`;
}
