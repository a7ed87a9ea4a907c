import { expect } from "vitest";

export const PAUSED = { reducedMotion: "reduce" };
export const OPEN_GRID = `problem=grid&race=aStar&start=2,5&goal=12,5&walls=${"0".repeat(160)}`;
/** The end of the address once OPEN_GRID has a wall from 8,0 to 8,19. */
export const WALLED = /walls=(00800000){20}$/;

export const eventually = (read) => expect.poll(read, { timeout: 30_000 });
export const text = (page, selector) => page.locator(selector).textContent();
export const texts = (page, selector) => page.locator(selector).allTextContents();
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const editor = (page) => page.getByRole("textbox", { name: "Your code" });

/** Selects by key, since on focus the editor may put its own cursor back over the selection of `fill`. */
export async function typeCode(page, code) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

export function codeLink(code) {
  const fields = code === undefined ? "" : `&${new URLSearchParams({ size: code.length, code })}`;
  return `playground/#v=2&problem=code${fields}`;
}

/** Runs the code to its end, and gives the fault, if any. */
export async function run(page) {
  await button(page, "Run").click();
  await page.locator("#stop:disabled").waitFor();
  return text(page, "#fault");
}

/** Lets the race run to its end, and gives the outcomes. */
export async function finish(page) {
  await page.getByLabel("Speed").fill("12");
  await button(page, "Replay").waitFor();
  return texts(page, ".outcome");
}

/** Where a cell of the first board lies on the screen. */
export async function centreOf(page, x, y) {
  await page.locator("canvas").first().scrollIntoViewIfNeeded();
  const box = await page.locator("canvas").first().boundingBox();
  return [box.x + ((x + 0.5) * box.width) / 32, box.y + ((y + 0.5) * box.height) / 20];
}

export async function drag(page, from, to) {
  await page.mouse.move(...(await centreOf(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(page, ...to)));
  await page.mouse.up();
}

export async function visitManual(page) {
  await page.getByRole("link", { name: "Manual" }).click();
  await page.waitForURL(/sub-path\/index\.html$/);
}
