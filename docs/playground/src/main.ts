// Connects the controls, the address and the race. Every change goes through `refresh`.
import { Address } from "./address.js";
import { CodeEditor } from "./code/editor.js";
import { GridEditor } from "./grid/editor.js";
import { element, onClick, setText } from "./page.js";
import { Player } from "./player.js";
import { PrimeEditor } from "./primes/editor.js";
import { Race } from "./race.js";
import { BadInput, type Editor, type Scene } from "./scene.js";
import { StrategyPicker } from "./strategy-picker.js";

const NOTICE_MS = 2000;

const race = new Race();
const player = new Player(race, restart);
const picker = new StrategyPicker(onEdit);
const address = new Address(describePage);
const editors: Record<string, Editor> = {
  primes: new PrimeEditor(onEdit),
  grid: new GridEditor(onEdit, () => race.show()),
  code: new CodeEditor(() => address.writeSoon()),
};
let problem = "primes";
let scene: Scene | undefined;
let edits = 0;

function onEdit(): void {
  address.writeSoon();
  void refresh();
}

async function refresh(notice = ""): Promise<void> {
  const edit = ++edits;
  const lanes = element("#lanes");
  element<HTMLInputElement>(`#problems [value=${problem}]`).checked = true;
  for (const part of document.querySelectorAll<HTMLElement>("[data-problem]")) {
    part.hidden = !part.dataset.problem?.split(" ").includes(problem);
  }
  player.setReady(false);
  lanes.ariaBusy = "true";
  try {
    setText(element("#error"), notice);
    const next = await editors[problem].scene();
    if (edit !== edits) return;
    if (next && picker.chosen.length === 0) throw new BadInput("Pick at least one strategy.");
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

function describePage(): URLSearchParams {
  const fields = new URLSearchParams({ problem });
  picker.write(fields);
  for (const [name, editor] of Object.entries(editors)) {
    if (name === problem || editor.isChanged) editor.write(fields);
  }
  return fields;
}

function problemOf(fields: URLSearchParams): string {
  const name = fields.get("problem") ?? "primes";
  if (!Object.hasOwn(editors, name)) throw new BadInput(`There is no problem "${name}".`);
  return name;
}

function restorePage(fields: URLSearchParams): void {
  problem = problemOf(fields);
  picker.read(fields);
  for (const [name, editor] of Object.entries(editors)) {
    editor.read(name === problem || fields.get("v") === "2" ? fields : new URLSearchParams());
  }
}

function load(): void {
  if (address.isOwn) {
    problem = problemOf(new URLSearchParams(location.hash.slice(1)));
    return onEdit();
  }
  try {
    restorePage(address.read());
    void refresh();
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    restorePage(new URLSearchParams());
    void refresh(`This link is damaged, so here is the default race. ${error.message}`);
  }
}

function changeProblem(): void {
  address.branch();
  problem = element<HTMLInputElement>("#problems :checked").value;
  address.write();
  void refresh();
}

async function copyLink(): Promise<void> {
  const button = element("#share");
  address.write();
  try {
    await navigator.clipboard.writeText(location.href);
    button.textContent = "Copied";
  } catch {
    button.textContent = "Copy it from the address bar";
  }
  setTimeout(() => (button.textContent = "Copy link"), NOTICE_MS);
}

element("#problems").addEventListener("change", changeProblem);
onClick("#share", () => void copyLink());
addEventListener("hashchange", load);
load();
