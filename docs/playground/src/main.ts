// Draws the page from its one state, and opens that state from the address.
import { Address } from "./address.js";
import { CodeEditor } from "./code/editor.js";
import { downloadDrafts } from "./draft-download.js";
import { listDrafts } from "./draft-store.js";
import { GridEditor } from "./grid/editor.js";
import { element, onClick, setText } from "./page.js";
import { Player } from "./player.js";
import { PrimeEditor } from "./primes/editor.js";
import { Race } from "./race.js";
import { BadInput, type Editor, type Scene } from "./scene.js";
import { Speed } from "./speed.js";
import { State, type SceneName } from "./state.js";
import { StrategyPicker } from "./strategy-picker.js";

const NOTICE_MS = 2000;

const state = new State(() => {
  address.writeSoon();
  show();
});
const address: Address = new Address(state);
const race = new Race();
const speed = new Speed(state);
const picker = new StrategyPicker(state);
const player = new Player(element("#playback"), {
  isOver: () => race.isOver,
  rate: () => speed.rate,
  advance: (expansions) => race.advance(expansions),
  restart,
});
const editors: Record<SceneName, Editor> = {
  primes: new PrimeEditor(state.works.primes),
  grid: new GridEditor(state.works.grid, () => race.show()),
  code: new CodeEditor(state.works.code),
};
/** What the lanes were last set up for. */
let staged: { name: SceneName; link: string } | undefined;
let scene: Scene | undefined;

function show(): void {
  const name = state.settings.scene;
  element<HTMLInputElement>(`#problems [value=${name}]`).checked = true;
  for (const part of document.querySelectorAll<HTMLElement>("[data-problem]")) {
    part.hidden = !part.dataset.problem?.split(" ").includes(name);
  }
  element("#unsaved").hidden = state.work.isSaved;
  for (const view of [speed, picker, editors[name]]) view.show();
  if (staged?.link !== state.link()) void stage(name);
}

async function stage(name: SceneName): Promise<void> {
  const lanes = element("#lanes");
  if (staged?.name !== name) race.clear();
  const turn = (staged = { name, link: state.link() });
  player.setReady(false);
  lanes.ariaBusy = "true";
  try {
    setText(element("#error"), "");
    const next = await editors[name].scene();
    if (turn !== staged) return;
    if (next && state.settings.racers.length === 0) {
      throw new BadInput("Pick at least one strategy.");
    }
    scene = next;
    restart();
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    if (turn !== staged) return;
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
  if (scene !== undefined) race.start(scene, state.settings.racers);
}

function load(): void {
  try {
    if (address.isOwn) state.revisit(address.entry);
    else openVisit();
    // The entry of the history may be older than the work that it has led to.
    if (address.isOwn) address.write();
    show();
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    state.open(new URLSearchParams(), true);
    show();
    setText(element("#error"), `This link is damaged, so it was not opened. ${error.message}`);
  }
}

function openVisit(): void {
  const fields = address.read();
  const latest = listDrafts().find((draft) => state.isScene(draft.scene));
  if (location.hash === "" && latest !== undefined) fields.set("problem", latest.scene);
  staged &&= { ...staged, link: "" };
  state.open(fields, address.isLink);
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

// After Back or a reload, a browser would put its own memory of the controls over the state.
for (const control of document.querySelectorAll("input, select, button")) {
  control.setAttribute("autocomplete", "off");
}
element("#problems").addEventListener("change", ({ target }) => {
  address.branch();
  state.set({ scene: (target as HTMLInputElement).value as SceneName });
  address.write();
});
onClick("#share", () => void copyLink());
onClick("#download", downloadDrafts);
addEventListener("storage", show);
addEventListener("hashchange", load);
// A page that the browser has kept alive may come back at another entry of the history.
addEventListener("pageshow", ({ persisted }) => persisted && load());
load();
