import { SearchError } from "../../contract/search-error.js";

/** The name of a value's class, if that is built in. It may be another realm's, as under Jest. */
export function kindOf(value: object): string | undefined {
  const prototype = Object.getPrototypeOf(value) as object | null;
  if (prototype === Object.prototype || prototype === null) return "Object";
  if (prototype === Set.prototype) return "Set";
  if (prototype === Map.prototype) return "Map";
  if (prototype === Uint8Array.prototype) return "Uint8Array";
  if (prototype === Array.prototype) return "Array";
  if (!kinds.has(prototype)) kinds.set(prototype, kindOfInstances(prototype));
  return kinds.get(prototype);
}

const kinds = /* @__PURE__ */ new WeakMap<object, string | undefined>();

function kindOfInstances(prototype: object): string | undefined {
  const type = prototype.constructor as (() => void) | undefined;
  if (type?.prototype !== prototype) return undefined;
  if (type.name === "Buffer") return "Uint8Array";
  return /\[native code]\s*}$/.test(String(type)) ? type.name : undefined;
}

export function refusal(what: string): SearchError {
  return new SearchError(
    "invalid-key",
    `structuralKey cannot compare a state that holds ${what}. Give the space a key(state) of its ` +
      `own, built from the fields that tell states apart.`,
  );
}
