import type { Pen, Point } from "./scene.js";

type Tone =
  | "board"
  | "line"
  | "wall"
  | "forest"
  | "water"
  | "ink"
  | "forward"
  | "backward"
  | "frontier"
  | "path";

const tones = new Map<Tone, string>();

/** The style sheet holds the palette, so that the legend and the pictures agree. */
export function colour(tone: Tone): string {
  const value =
    tones.get(tone) ?? getComputedStyle(document.documentElement).getPropertyValue(`--${tone}`);
  tones.set(tone, value);
  return value;
}

export function drawDot(pen: Pen, [x, y]: Point, radius: number, tone: Tone): void {
  pen.fillStyle = colour(tone);
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** A line with a dark edge, which sets it off from whatever it crosses. */
export function drawPath(pen: Pen, points: readonly Point[], width: number): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.lineJoin = pen.lineCap = "round";
  for (const tone of ["board", "path"] as const) {
    pen.strokeStyle = colour(tone);
    pen.lineWidth = tone === "board" ? 2 * width : width;
    pen.stroke();
  }
}

export function drawText(pen: Pen, text: string, [x, y]: Point, size: number, tone: Tone): void {
  pen.font = `700 ${size}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  if (tone !== "board") {
    pen.strokeStyle = colour("board");
    pen.lineJoin = "round";
    pen.lineWidth = 5;
    pen.strokeText(text, x, y);
  }
  pen.fillStyle = colour(tone);
  pen.fillText(text, x, y);
}
