// The DOT text comes from the worker that ran the visitor's code, and DOT can ask for links and
// images. So only shapes and words are copied into the page, whose style sheet colours them.

const SVG = "http://www.w3.org/2000/svg";
const ELEMENTS = ["svg", "g", "path", "polygon", "ellipse", "text"];
const ATTRIBUTES = [
  ...["viewBox", "transform", "d", "points", "cx", "cy", "rx", "ry", "x", "y"],
  ...["text-anchor", "font-size", "stroke-dasharray"],
];

/** A state gets the class `node` and its number as `data-state`, and a move the class `edge`. */
export function shapesOf(svg: string): SVGSVGElement {
  return copy(
    new DOMParser().parseFromString(svg, "image/svg+xml").documentElement,
  ) as SVGSVGElement;
}

function copy(source: Element): SVGElement {
  const name = ELEMENTS.includes(source.localName) ? source.localName : "g";
  const shape = document.createElementNS(SVG, name);
  for (const attribute of ATTRIBUTES) {
    const value = source.getAttribute(attribute);
    if (value !== null) shape.setAttribute(attribute, value);
  }
  if (source.matches(".node, .edge")) {
    shape.classList.add(source.matches(".node") ? "node" : "edge");
    // Only the path is drawn in bold.
    shape.classList.toggle("on-path", source.querySelector("[stroke-width]") !== null);
    if (source.matches(".node")) shape.dataset.state = source.id.slice(1);
  }
  if (name === "text") shape.textContent = source.textContent;
  else
    shape.append(...[...source.children].filter((child) => child.localName !== "title").map(copy));
  return shape;
}
