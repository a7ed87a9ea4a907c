// Draws tile maps side by side as SVG. A picture has its own background, so it suits either theme.
const SIDE = 22;
const MARGIN = 12;
const CAPTION = 24;
const FILLS = { ".": "#f6f4ee", "#": "#3d4451", "~": "#a9d3ea", ">": "#f3dfa2" };
const INK = "#20242c";
const ROUTE = "#c8402e";

const middle = (value) => +((value + 0.5) * SIDE).toFixed(1);

function square({ x, y }, paint, size = 1) {
  const side = size * SIDE - 1;
  return `<rect x="${x * SIDE}" y="${y * SIDE}" width="${side}" height="${side}" ${paint}/>`;
}

export function label({ x, y }, text, fill = INK) {
  return `<text x="${middle(x) - 0.5}" y="${middle(y) + 3.5}" fill="${fill}" text-anchor="middle">${text}</text>`;
}

export function shade(cell, size = 1) {
  return square(cell, 'fill="#4c9f70" opacity=".4"', size);
}

export function disc({ x, y }, text, fill = INK) {
  const circle = `<circle cx="${middle(x) - 0.5}" cy="${middle(y) - 0.5}" r="9" fill="${fill}"/>`;
  return circle + label({ x, y }, text, "#fff");
}

export function line(cells, width = 3) {
  const points = cells.map(({ x, y }) => `${middle(x) - 0.5},${middle(y) - 0.5}`).join(" ");
  return `<polyline points="${points}" fill="none" stroke="${ROUTE}" stroke-width="${width}" stroke-linejoin="round" stroke-linecap="round"/>`;
}

/** An arrow within a cell, which points at a neighbour. */
export function arrow(cell, next) {
  const angle = Math.atan2(next.y - cell.y, next.x - cell.x);
  const point = (turn, reach) => ({
    x: cell.x + reach * Math.cos(angle + turn),
    y: cell.y + reach * Math.sin(angle + turn),
  });
  const tip = point(0, 0.28);
  return line([point(Math.PI, 0.28), tip, point(1.2, 0.17), tip, point(-1.2, 0.17)], 1.3);
}

/** Each panel is `{ caption, tiles, marks }`, and all have tiles of one size. */
export function picture(panels) {
  const { tiles } = panels[0];
  const pitch = tiles[0].length * SIDE + MARGIN;
  const width = panels.length * pitch + MARGIN;
  const height = tiles.length * SIDE + MARGIN + CAPTION + 4;
  const groups = panels.flatMap(({ caption, tiles, marks }, i) => [
    `<g transform="translate(${MARGIN + i * pitch} ${MARGIN})">`,
    ...tiles.map((row, y) =>
      [...row].map((tile, x) => square({ x, y }, `fill="${FILLS[tile]}"`)).join(""),
    ),
    ...marks,
    `<text y="${tiles.length * SIDE + 17}" fill="${INK}">${caption}</text></g>`,
  ]);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="12">`,
    `<rect width="${width}" height="${height}" rx="6" fill="#fff"/>`,
    ...groups,
    "</svg>\n",
  ].join("\n");
}
