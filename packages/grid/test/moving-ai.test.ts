import { SearchError } from "@statespace/core";
import { parseMap, parseScenarios } from "@statespace/grid/moving-ai";
import { expect, test } from "vitest";

const textOf = (...rows) =>
  `type octile\nheight ${rows.length}\nwidth ${rows[0].length}\nmap\n${rows.join("\n")}\n`;
const MAP = textOf(".G@", "STO");
const SCENARIOS = "version 1\n0\tmy maps/a.map\t3\t2\t0\t0\t1\t0\t1\n0 a.map 3 2 2 0 0 1 2.5\n";

test.each([
  ["a diagonal costs √2", ["..", ".."], [1, 1], Math.SQRT2],
  ["a diagonal may not cut a corner", [".@", ".."], [1, 1], 2],
  ["swamp is land", [".SG"], [2, 0], 2],
  ["water cannot be entered from land", [".W"], [1, 0], undefined],
  ["land cannot be entered from water", ["W."], [1, 0], undefined],
  ["water may not cut a corner of land", ["W.W", "W.W", "WWW"], [2, 0], 6],
  ["land may not cut a corner of water", [".W.", ".W.", "..."], [2, 0], 6],
])("%s", (_rule, rows, [x, y], cost) => {
  const from = { x: 0, y: 0 };
  const grid = parseMap(textOf(...rows)).gridAt(from);
  expect(grid.findPath(from, { x, y }).cost).toBe(cost);
});

test("a scenario with a blocked end is marked, and the rest are read", () => {
  expect(parseScenarios(SCENARIOS, parseMap(MAP))).toStrictEqual([
    { from: { x: 0, y: 0 }, to: { x: 1, y: 0 }, optimal: 1 },
    { from: { x: 2, y: 0 }, to: { x: 0, y: 1 }, optimal: 2.5, blocked: { x: 2, y: 0 } },
  ]);
});

test.each([
  ["a byte order mark and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`],
  ["CR alone", (text) => text.replaceAll("\n", "\r")],
  ["blank lines and trailing spaces", (text) => text.replaceAll("\n", " \n\n")],
  ["upper case", (text) => text.toUpperCase()],
  ["lower case", (text) => text.toLowerCase()],
  ["the width first", (text) => text.replace(/(height.*\n)(width.*\n)/, "$2$1")],
])("files are read with %s", (_form, change) => {
  const map = parseMap(change(MAP));
  expect(map.rows).toEqual([".G@", "STO"]);
  expect(parseScenarios(change(SCENARIOS), map)).toEqual(parseScenarios(SCENARIOS, map));
});

test.each([
  ["", /map is empty/],
  [Buffer.from(MAP), /not a string/],
  [MAP.replace("octile", "octile-corner"), /line 1: .*"octile-corner".*only "type octile"/],
  [`My map\n${MAP}`, /line 1: .*"type octile".*"My map"/],
  ["type octile\nheight 2", /line 2: .*ends before/],
  [MAP.replace("width 3", "width 0"), /line 3: .*at least 1/],
  [MAP.replace("height 2", "height 9999999999"), /line 2: .*2 rows follow/],
  [MAP.replace("map\n", ""), /line 4: .*"map"/],
  [MAP.replace("STO", "S?O"), /line 6: "\?" is no terrain/],
  [MAP.replace("STO", "ST"), /line 6: .*2 cells/],
])("a bad map %# is explained", (text, message) => {
  expect(() => parseMap(text)).toThrow(SearchError);
  expect(() => parseMap(text)).toThrow(message);
});

test.each([
  ["version 1", /No scenarios/],
  ["0 a 3 2 0 0 1 0 1", /line 1: .*"version 1"/],
  [SCENARIOS.replace("\n", "\ufffd"), /line 1: .*"version 1"/],
  [SCENARIOS.replace("1\n0 a", "1\ufffd0 a"), /line 2: .*more than one scenario/],
  ["version 1\n0,a,3,2,0,0,1,0,1", /line 2: .*spaces or tabs/],
  ["version 1\n0 a 3 2 0 0 1 0 1,5", /line 2: Expected/],
  ["version 1\n0 a 6 4 0 0 1 0 1", /line 2: .*6 by 4, not 3 by 2/],
  ["version 1\n0 a 3 2 0 0 3 0 1", /line 2: \(3, 0\) is off the map/],
])("a bad scenario file %# is explained", (text, message) => {
  expect(() => parseScenarios(text, parseMap(MAP))).toThrow(message);
});
