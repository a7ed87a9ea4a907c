/** The blocks that Unicode gives the East Asian width "wide" or "fullwidth". */
const WIDE =
  /^[\u1100-\u115f\u2329\u232a\u2e80-\u303e\u3041-\u3247\u3250-\ua4cf\ua960-\ua97f\uac00-\ud7a3\uf900-\ufaff\ufe10-\ufe19\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{16fe0}-\u{1b2ff}\u{1f200}-\u{1f2ff}\u{20000}-\u{3fffd}]/u;
const EMOJI = /^\p{Emoji_Presentation}|^\p{Emoji}\ufe0f/u;
const INVISIBLE = /[\p{Mn}\p{Me}\p{Cf}]/gu;

/** How many cells of a terminal a line of text takes. */
export function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  let width = 0;
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    const isWide = WIDE.test(segment) || EMOJI.test(segment);
    width += isWide ? 2 : Array.from(segment.replace(INVISIBLE, "")).length;
  }
  return width;
}
