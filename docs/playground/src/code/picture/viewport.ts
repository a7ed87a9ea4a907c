import { element, onClick } from "../../page.js";

const ZOOM_STEP = 1.4;
/** In pixels to a point. */
const [TINY, LARGE, MAX] = [0.45, 1.5, 4];
/** In pixels. A picture begins whole, unless that would make a label smaller than this. */
const LEGIBLE_LABEL = 11;
/** A pixel to spare, or rounding would bring up the scroll bars. */
const SPARE = 2;

/** The window on the picture: it scrolls, zooms, and can be dragged with a mouse. */
export class Viewport {
  private readonly window = element("#drawing");
  private svg: SVGSVGElement | undefined;
  private scale = 1;

  constructor() {
    onClick("#zoom-in", () => this.zoomTo(Math.min(this.scale * ZOOM_STEP, MAX)));
    onClick("#zoom-out", () =>
      this.zoomTo(Math.max(this.scale / ZOOM_STEP, Math.min(this.fit(), TINY))),
    );
    onClick("#zoom-fit", () => this.zoomTo(this.fit()));
    this.window.addEventListener(
      "pointermove",
      ({ pointerType, buttons, movementX, movementY, target }) => {
        const isDrag = pointerType === "mouse" && buttons === 1 && target !== this.window;
        if (isDrag) this.window.scrollBy(-movementX, -movementY);
      },
    );
  }

  show(svg: SVGSVGElement | undefined): void {
    this.svg = svg;
    this.window.replaceChildren(...(svg === undefined ? [] : [svg]));
    const labels = [...this.window.querySelectorAll("text[font-size]")];
    const smallest = Math.min(...labels.map((label) => Number(label.getAttribute("font-size"))));
    this.zoomTo(Math.max(this.fit(), Math.min(LEGIBLE_LABEL / smallest, LARGE)));
  }

  /** Scrolls the window, and never the page, so that a shape is in it. */
  follow(shape: Element): void {
    const [inner, outer] = [shape, this.window].map((each) => each.getBoundingClientRect());
    const { clientWidth, clientHeight } = this.window;
    const shift = (from: number, size: number, room: number): number =>
      from >= 0 && from + size <= room ? 0 : from + (size - room) / 2;
    this.window.scrollBy(
      shift(inner.left - outer.left, inner.width, clientWidth),
      shift(inner.top - outer.top, inner.height, clientHeight),
    );
  }

  private fit(): number {
    const { width, height } = this.svg?.viewBox.baseVal ?? { width: 1, height: 1 };
    const { offsetWidth, offsetHeight } = this.window;
    return Math.min((offsetWidth - SPARE) / width, (offsetHeight - SPARE) / height, LARGE);
  }

  /** Keeps the middle of the window where it is. */
  private zoomTo(scale: number): void {
    const { svg, window: view } = this;
    if (svg === undefined) return;
    const x = (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth;
    const y = (view.scrollTop + view.clientHeight / 2) / view.scrollHeight;
    this.scale = scale;
    svg.style.width = `${svg.viewBox.baseVal.width * scale}px`;
    svg.style.height = `${svg.viewBox.baseVal.height * scale}px`;
    view.scrollTo(
      x * view.scrollWidth - view.clientWidth / 2,
      y * view.scrollHeight - view.clientHeight / 2,
    );
  }
}
