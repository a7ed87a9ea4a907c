import { listDrafts, saveDraft } from "./draft-store.js";
import { BadInput } from "./scene.js";

const MAX_STEPS = 500;

/** Where a step comes from: a link, the drafts, a button of the page, or an edit of the step before. */
export type Source = "link" | "draft" | "page" | "edit";

export interface Step {
  /** The problem, as a link spells it. */
  readonly fields: string;
  readonly source: Source;
}

/** How one scene's problem is spelt in a link. */
export interface Format {
  readonly names: readonly string[];
  /** Its own fields in their one spelling, with a default for what is missing. Throws BadInput. */
  pick(address: URLSearchParams): string;
  /** The page's own examples, which a button brings back. */
  readonly starters: readonly string[];
}

/**
 * What one scene holds, and has held: the steps of Undo and Redo. The drafts follow from these by one
 * rule: a draft gives way only to an edit that carries it on. So Undo can add one, but loses none.
 */
export class Work {
  readonly scene: string;
  readonly format: Format;
  /** Whether this visit has brought or changed it. If not, it is just the latest draft. */
  isHeld = false;
  /** False if the browser has refused the last draft. */
  isSaved = true;
  private readonly onChange: () => void;
  private steps: Step[];
  private at = 0;
  /** Whether the next edit joins the present step, as the rest of a stroke or a word does. */
  private isOpen = false;

  constructor(scene: string, format: Format, onChange: () => void) {
    this.scene = scene;
    this.format = format;
    this.onChange = onChange;
    this.steps = [this.blank()];
  }

  get step(): Step {
    return this.steps[this.at];
  }

  /** What a return to the page brings. A starter is a click away, so it yields to what it hid. */
  get lasting(): Step {
    const past = this.steps.slice(0, this.at + 1).reverse();
    return past.find(({ fields }) => !this.format.starters.includes(fields)) ?? this.step;
  }

  canTravel(distance: -1 | 1): boolean {
    return this.at + distance in this.steps;
  }

  /** Begins anew with what the address has, or else with the latest draft. Throws BadInput. */
  open(address: URLSearchParams, source: "link" | "page"): void {
    const drafts = listDrafts(this.scene).map(({ fields }) => fields);
    const fields = this.format.pick(address);
    const isStarter = this.format.starters.includes(fields);
    this.isHeld = this.format.names.some((name) => address.has(name));
    const yields = !this.isHeld || (isStarter && source === "page" && drafts.length > 0);
    const step: Step = yields
      ? this.stepOfDraft(drafts.at(0))
      : { fields, source: isStarter ? "page" : drafts.includes(fields) ? "draft" : source };
    [this.steps, this.at, this.isOpen] = [[step], 0, false];
  }

  openDraft(fields: string): void {
    this.replace(this.stepOfDraft(fields));
  }

  /** Puts the work aside, for a starter or a maze. */
  replace(step: Step): void {
    this.isOpen = false;
    if (step.fields !== this.step.fields) this.add(step);
    this.announce();
  }

  edit(fields: string): void {
    const before = this.step;
    if (fields === before.fields) return;
    if (this.isOpen) this.at--;
    this.add({ fields, source: "edit" });
    this.isOpen = true;
    this.keep(before);
  }

  /** Makes the next edit a step of its own. */
  endStep(): void {
    this.isOpen = false;
  }

  /** Takes back the edits since `endStep`, which were never meant. */
  cancelStep(): void {
    if (!this.isOpen) return;
    const before = this.step;
    this.steps.length = this.at--;
    this.isOpen = false;
    this.keep(before);
  }

  travel(distance: -1 | 1): void {
    if (!this.canTravel(distance)) return;
    const carriedOn = this.steps.at(this.at + 1)?.source === "edit" ? this.step : undefined;
    this.at += distance;
    this.isOpen = false;
    this.keep(carriedOn);
  }

  private add(step: Step): void {
    this.steps = [...this.steps.slice(0, this.at + 1).slice(-MAX_STEPS), step];
    this.at = this.steps.length - 1;
  }

  /** Makes the present step the latest draft, in place of `outdated`, if they are the visitor's. */
  private keep(outdated: Step | undefined): void {
    const [fields, replaced] = [this.step, outdated].map((step) =>
      step?.source === "edit" || step?.source === "draft" ? step.fields : undefined,
    );
    if ((fields ?? replaced) !== undefined) this.isSaved = saveDraft(this.scene, fields, replaced);
    this.announce();
  }

  private announce(): void {
    this.isHeld = true;
    this.onChange();
  }

  private stepOfDraft(draft: string | undefined): Step {
    if (draft === undefined) return this.blank();
    try {
      return { fields: this.format.pick(new URLSearchParams(draft)), source: "draft" };
    } catch (error) {
      if (error instanceof BadInput) return this.blank();
      throw error;
    }
  }

  private blank(): Step {
    return { fields: this.format.pick(new URLSearchParams()), source: "page" };
  }
}
