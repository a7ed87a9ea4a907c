// Fills typedoc's search dialog. typedoc still opens it, on / or Ctrl+K, and moves through its list.
import { find, type Hit } from "./find.js";

const dialog = document.getElementById("tsd-search") as HTMLDialogElement;
const field = document.getElementById("tsd-search-input") as HTMLInputElement;
const list = document.getElementById("tsd-search-results") as HTMLElement;
const status = document.getElementById("tsd-search-status") as HTMLElement;

function itemOf({ raw_url, meta, excerpt }: Hit, index: number): HTMLElement {
  const title = Object.assign(document.createElement("strong"), { textContent: meta.title });
  const text = Object.assign(document.createElement("p"), { innerHTML: excerpt });
  const href = new URL(`../../${raw_url.replace(/^\//, "")}`, import.meta.url).href;
  const link = Object.assign(document.createElement("a"), { href, tabIndex: -1 });
  const item = Object.assign(document.createElement("li"), { id: `hit-${index}`, role: "option" });
  item.ariaSelected = String(index === 0);
  link.append(title, text);
  item.append(link);
  return item;
}

async function show(): Promise<void> {
  const query = field.value;
  field.setAttribute("aria-activedescendant", "");
  list.ariaBusy = "true";
  const hits = await find(query).catch(() => undefined);
  if (field.value !== query) return;
  list.replaceChildren(...(hits ?? []).map(itemOf));
  list.scrollTop = 0;
  list.ariaBusy = "false";
  field.setAttribute("aria-activedescendant", list.firstElementChild?.id ?? "");
  if (hits === undefined) status.textContent = "The search did not load. Reload the page.";
  else
    status.textContent = hits.length === 0 && query.trim() ? `Nothing found for “${query}”.` : "";
}

let shown = show();
field.addEventListener("input", () => {
  shown = show();
});

// With no hit chosen, Enter takes the first, even if it has yet to arrive.
field.addEventListener("keydown", ({ key }) => {
  if (key !== "Enter" || field.getAttribute("aria-activedescendant")) return;
  void shown.then(() => list.querySelector("a")?.click());
});

// A hit on the open page loads nothing, so the dialog would stay. typedoc closes it on "cancel".
list.addEventListener("click", () => dialog.dispatchEvent(new Event("cancel")));
