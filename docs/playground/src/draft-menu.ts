import { listDrafts, type Draft } from "./draft-store.js";
import { element, onClick } from "./page.js";

const MAX_TITLE = 40;
const TIME = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** The way back to the visitor's own work in one scene: a button for the latest, a list for the rest. */
export class DraftMenu {
  private readonly scene: string;
  private readonly latest: HTMLButtonElement;
  private readonly list: HTMLSelectElement;
  private drafts: Draft[] = [];

  constructor(scene: string, open: (fields: string) => void) {
    const menu = `[data-drafts=${scene}]`;
    this.scene = scene;
    this.latest = element<HTMLButtonElement>(`${menu} button`);
    this.list = element<HTMLSelectElement>(`${menu} select`);
    onClick(`${menu} button`, () => open(this.drafts[0].fields));
    this.list.addEventListener("change", () => open(this.drafts[Number(this.list.value)].fields));
  }

  /** `shown` is the fields of what the scene now holds. */
  update(shown: string): void {
    this.drafts = listDrafts(this.scene);
    this.latest.disabled = this.drafts.length === 0;
    this.latest.ariaCurrent = String(this.drafts[0]?.fields === shown);
    this.list.disabled = this.drafts.length < 2;
    this.list.replaceChildren(
      Object.assign(new Option("All drafts…", "", true, true), { disabled: true }),
      ...this.drafts.map((draft, i) => new Option(titleOf(draft), String(i))),
    );
  }
}

function titleOf({ fields, savedAt }: Draft): string {
  const [firstLine] = (new URLSearchParams(fields).get("code") ?? "").trim().split("\n");
  return `${TIME.format(savedAt)} ${firstLine.slice(0, MAX_TITLE)}`;
}
