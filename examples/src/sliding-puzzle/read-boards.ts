import { readLines, wholeNumber } from "../input.js";
import { toBoard, type Board } from "./space.js";

/**
 * Reads a board a line: 9 or 16 tiles, with 0 for the blank. A line may also be an id, the tiles and
 * the optimal length, under a header that begins with "id". Lines that begin with # are comments.
 */
export function readBoards(file: string): { id: string; board: Board }[] {
  const lines = readLines(file).filter(({ text }) => !/^(#|id\b)/i.test(text));
  return lines.map(({ text, fail }, index) => {
    const words = text.split(/[\s,;]+/).filter((word) => word !== "");
    const hasId = words.length === 11 || words.length === 18;
    const tiles = (hasId ? words.slice(1, -1) : words).map(wholeNumber);
    const isBoard =
      [9, 16].includes(tiles.length) && tiles.every((_, tile) => tiles.includes(tile));
    if (!isBoard) fail("Expected the tiles 0 to 8 or 0 to 15, each once.");
    return { id: hasId ? words[0] : String(index + 1), board: toBoard(tiles) };
  });
}
