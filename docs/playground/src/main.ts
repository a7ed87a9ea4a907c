// Connects the controls, the address and the race. Every change goes through `refresh`.
import { GridEditor } from "./grid/editor.js";
import { element, onClick, setText } from "./page.js";
import { Player } from "./player.js";
import { PrimeEditor } from "./primes/editor.js";
import { Race } from "./race.js";
import { BadInput, type Editor, type Scene } from "./scene.js";
import { StrategyPicker } from "./strategy-picker.js";

/** Browsers refuse a page that rewrites its address on every move of a drag. */
const ADDRESS_DELAY_MS = 200;
const NOTICE_MS = 2000;

const race = new Race();
const player = new Player(race, restart);
const picker = new StrategyPicker(onEdit);
const editors: Record<string, Editor> = {
  primes: new PrimeEditor(onEdit),
  grid: new GridEditor(onEdit, () => race.show()),
};
let scene: Scene | undefined;
let edits = 0;
let addressTimer: number | undefined;

function problem(): string {
  return element<HTMLInputElement>("#problems :checked").value;
}

function onEdit(): void {
  clearTimeout(addressTimer);
  addressTimer = window.setTimeout(writeAddress, ADDRESS_DELAY_MS);
  void refresh();
}

async function refresh(notice = ""): Promise<void> {
  const edit = ++edits;
  const lanes = element("#lanes");
  for (const part of document.querySelectorAll<HTMLElement>("[data-problem]")) {
    part.hidden = part.dataset.problem !== problem();
  }
  player.setReady(false);
  lanes.ariaBusy = "true";
  try {
    if (picker.chosen.length === 0) throw new BadInput("Pick at least one strategy.");
    setText(element("#error"), notice);
    const next = await editors[problem()].scene();
    if (edit !== edits) return;
    scene = next;
    restart();
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    if (edit !== edits) return;
    scene = undefined;
    setText(element("#error"), error.message);
  }
  lanes.ariaBusy = "false";
  lanes.classList.toggle("stale", scene === undefined);
  player.setReady(scene !== undefined);
}

function restart(): void {
  if (scene !== undefined) race.start(scene, picker.chosen);
}

function writeAddress(): void {
  const address = new URLSearchParams({ problem: problem() });
  picker.write(address);
  editors[problem()].write(address);
  history.replaceState(null, "", `#${address.toString().replaceAll("%2C", ",")}`);
}

function readAddress(hash: string): void {
  const address = new URLSearchParams(hash.slice(1));
  const name = address.get("problem") ?? "primes";
  if (!Object.hasOwn(editors, name)) throw new BadInput(`There is no problem "${name}".`);
  element<HTMLInputElement>(`#problems [value=${name}]`).checked = true;
  picker.read(address);
  editors[name].read(address);
}

function load(): void {
  clearTimeout(addressTimer);
  try {
    readAddress(location.hash);
    void refresh();
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    readAddress("");
    void refresh(`This link is damaged, so here is the default race. ${error.message}`);
  }
}

async function copyLink(): Promise<void> {
  const button = element("#share");
  writeAddress();
  try {
    await navigator.clipboard.writeText(location.href);
    button.textContent = "Copied";
  } catch {
    button.textContent = "Copy it from the address bar";
  }
  setTimeout(() => (button.textContent = "Copy link"), NOTICE_MS);
}

element("#problems").addEventListener("change", onEdit);
onClick("#share", () => void copyLink());
addEventListener("hashchange", load);
load();
