import { linkTo } from "./address.js";
import { readCode } from "./code/format.js";
import { listDrafts } from "./draft-store.js";
import { titlesOf } from "./draft-titles.js";
import { create } from "./page.js";

const HEADINGS = { code: "Code", grid: "Drawings" };

/** Saves a page with a link to each draft, and the text of each program. */
export function downloadDrafts(): void {
  const body = document.createElement("body");
  for (const [scene, heading] of Object.entries(HEADINGS)) {
    const drafts = listDrafts(scene);
    if (drafts.length > 0) body.append(create("h1", "", heading));
    titlesOf(drafts).forEach((title, i) => {
      const href = linkTo(`problem=${scene}&${drafts[i].fields}`);
      body.appendChild(create("p", "")).append(Object.assign(create("a", "", title), { href }));
      if (scene === "code") body.append(create("pre", "", readCode(drafts[i].fields)));
    });
  }
  const html = `<!doctype html><meta charset="utf-8"><title>statespace drafts</title>${body.outerHTML}`;
  const href = URL.createObjectURL(new Blob([html], { type: "text/html" }));
  Object.assign(create("a", ""), { href, download: "statespace-drafts.html" }).click();
}
