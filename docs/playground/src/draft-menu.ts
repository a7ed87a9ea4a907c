import { listDrafts, type Draft } from "./draft-store.js";
import { titlesOf } from "./draft-titles.js";
import { element } from "./page.js";
import type { Work } from "./work.js";

/** The way back to the visitor's own work in one scene: a button for the latest, a list for the rest. */
export class DraftMenu {
  private readonly work: Work;
  private readonly latest: HTMLButtonElement;
  private readonly list: HTMLSelectElement;
  private drafts: Draft[] = [];

  constructor(work: Work) {
    this.work = work;
    this.latest = element<HTMLButtonElement>(`[data-drafts=${work.scene}] button`);
    this.list = element<HTMLSelectElement>(`[data-drafts=${work.scene}] select`);
    const open = (index: number): void => work.openDraft(this.drafts[index].fields);
    this.latest.addEventListener("click", () => open(0));
    this.list.addEventListener("change", () => open(Number(this.list.value)));
  }

  show(): void {
    this.drafts = listDrafts(this.work.scene);
    this.latest.disabled = this.drafts.length === 0;
    this.latest.ariaCurrent = String(this.drafts[0]?.fields === this.work.step.fields);
    this.list.disabled = this.drafts.length < 2;
    this.list.replaceChildren(
      Object.assign(new Option("All drafts…", "", true, true), { disabled: true }),
      ...titlesOf(this.drafts).map((title, i) => new Option(title, String(i))),
    );
    element("#keeping").classList.toggle("idle", this.drafts.length === 0);
  }
}
