import { DraftMenu } from "./draft-menu.js";
import { listDrafts, saveEdit } from "./draft-store.js";
import { element } from "./page.js";
import { BadInput, type Change, type Editor } from "./scene.js";

/** What one scene holds: where it comes from, and how it is kept. Only an edit changes a draft. */
export class Work {
  readonly editor: Editor;
  /** A draft from another day stays out of a link to some other scene. */
  belongsInAddress = false;
  private readonly scene: string;
  private readonly menu: DraftMenu | undefined;
  private shown = "";

  constructor(scene: string, editor: Editor, onChange: (change: Change) => void) {
    this.scene = scene;
    this.editor = editor;
    if (document.querySelector(`[data-drafts=${scene}]`) === null) return;
    this.menu = new DraftMenu(scene, (fields) => {
      this.openDraft(fields);
      onChange("replacement");
    });
    addEventListener("storage", () => this.menu?.update(this.shown));
  }

  /** Opens the scene as the address has it, or else the latest draft. Throws BadInput. */
  open(address: URLSearchParams, isLink: boolean): void {
    const drafts = listDrafts(this.scene).map(({ fields }) => fields);
    this.belongsInAddress = this.editor.fields.some((field) => address.has(field));
    if (this.belongsInAddress) {
      const own = this.editor.fields.flatMap((field) =>
        address.getAll(field).map((value) => [field, value]),
      );
      const isDraft = drafts.includes(new URLSearchParams(own).toString());
      this.editor.read(address, isDraft ? "draft" : isLink ? "link" : "page");
    }
    // A starter is a click away, so a return to the page brings the visitor's own work instead.
    const yieldsToDraft = !isLink && this.editor.isStarter && drafts.length > 0;
    if (!this.belongsInAddress || yieldsToDraft) this.openDraft(drafts.at(0));
    this.noteShown();
  }

  keep(change: Change): void {
    const before = this.shown;
    const after = this.describe();
    this.belongsInAddress = true;
    if (change === "edit" && after !== before) {
      const isSaved = saveEdit(this.scene, before, this.editor.isStarter ? undefined : after);
      element("#unsaved").hidden = isSaved;
    }
    this.noteShown();
  }

  private openDraft(fields: string | undefined): void {
    try {
      this.editor.read(new URLSearchParams(fields), fields === undefined ? "page" : "draft");
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      this.openDraft(undefined);
    }
  }

  private noteShown(): void {
    this.shown = this.describe();
    this.menu?.update(this.shown);
  }

  private describe(): string {
    const fields = new URLSearchParams();
    this.editor.write(fields);
    return fields.toString();
  }
}
