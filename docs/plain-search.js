// typedoc hands the search field's text to lunr, to which a colon or a caret is syntax, and a bracket
// part of a word. Readers paste `maxCost: 10` or `aStar(space)`, so the field gives out only words.
/* global document, HTMLInputElement */
document.addEventListener("DOMContentLoaded", () => {
  const { get, set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value");
  Object.defineProperty(document.getElementById("tsd-search-input"), "value", {
    set,
    get() {
      return get
        .call(this)
        .replace(/a\*/gi, "aStar")
        .replace(/[^\p{L}\p{N}]/gu, " ");
    },
  });
});
