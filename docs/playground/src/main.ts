// Connects the controls, the address, the drafts and the race.
import { Address } from "./address.js";
import { CodeEditor } from "./code/editor.js";
import { listDrafts } from "./draft-store.js";
import { GridEditor } from "./grid/editor.js";
import { element, onClick, setText } from "./page.js";
import { Player } from "./player.js";
import { PrimeEditor } from "./primes/editor.js";
import { Race } from "./race.js";
import { BadInput, type Change, type Editor, type Scene } from "./scene.js";
import { Speed } from "./speed.js";
import { StrategyPicker } from "./strategy-picker.js";
import { Work } from "./work.js";

const NOTICE_MS = 2000;

const race = new Race();
const speed = new Speed();
const player = new Player(element("#playback"), {
  isOver: () => race.isOver,
  rate: () => speed.rate,
  advance: (expansions) => race.advance(expansions),
  restart,
});
const picker = new StrategyPicker(update);
const address = new Address(describePage);
const works = new Map([
  workOn("primes", (onChange) => new PrimeEditor(onChange)),
  workOn("grid", (onChange) => new GridEditor(onChange, () => race.show())),
  workOn("code", (onChange) => new CodeEditor(onChange)),
]);
let problem = "primes";
/** The problem that the lanes belong to. */
let raced = problem;
let scene: Scene | undefined;
let refreshes = 0;

function workOn(
  name: string,
  create: (onChange: (change: Change) => void) => Editor,
): [string, Work] {
  const onChange = (change: Change): void => {
    work.keep(change);
    update();
  };
  const work: Work = new Work(name, create(onChange), onChange);
  return [name, work];
}

function update(): void {
  address.writeSoon();
  void refresh();
}

async function refresh(notice = ""): Promise<void> {
  const turn = ++refreshes;
  const lanes = element("#lanes");
  element<HTMLInputElement>(`#problems [value=${problem}]`).checked = true;
  for (const part of document.querySelectorAll<HTMLElement>("[data-problem]")) {
    part.hidden = !part.dataset.problem?.split(" ").includes(problem);
  }
  if (raced !== problem) race.clear();
  raced = problem;
  player.setReady(false);
  lanes.ariaBusy = "true";
  try {
    setText(element("#error"), notice);
    const next = await works.get(problem)?.editor.scene();
    if (turn !== refreshes) return;
    if (next && picker.chosen.length === 0) throw new BadInput("Pick at least one strategy.");
    scene = next;
    restart();
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    if (turn !== refreshes) return;
    scene = undefined;
    setText(element("#error"), error.message);
  }
  lanes.ariaBusy = "false";
  // Boards that are no longer drawn anew must not be edited.
  for (const part of [lanes, element("#tools"), element("#boards")])
    part.inert = scene === undefined;
  player.setReady(scene !== undefined);
}

function restart(): void {
  if (scene !== undefined) race.start(scene, picker.chosen);
}

function describePage(): URLSearchParams {
  const fields = new URLSearchParams({ problem });
  picker.write(fields);
  for (const [name, work] of works) {
    if (name === problem || work.belongsInAddress) work.editor.write(fields);
  }
  return fields;
}

function problemOf(fields: URLSearchParams): string {
  const name = fields.get("problem") ?? "primes";
  if (!works.has(name)) throw new BadInput(`There is no problem "${name}".`);
  return name;
}

function restorePage(fields: URLSearchParams): void {
  problem = problemOf(fields);
  picker.read(fields);
  for (const [name, work] of works) {
    const isGiven = name === problem || fields.get("v") === "2";
    work.open(isGiven ? fields : new URLSearchParams(), address.isLink);
  }
}

function load(): void {
  if (address.isOwn) {
    problem = problemOf(new URLSearchParams(location.hash.slice(1)));
    return update();
  }
  try {
    const fields = address.read();
    const latest = listDrafts().find((draft) => works.has(draft.scene));
    if (location.hash === "" && latest !== undefined) fields.set("problem", latest.scene);
    restorePage(fields);
    // The entry of the history may be older than the work that it has led to.
    if (address.isOwn) address.write();
    void refresh();
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    restorePage(new URLSearchParams());
    void refresh(`This link is damaged, so it was not opened. ${error.message}`);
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
