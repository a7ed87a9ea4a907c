// The visitor's work, as the browser keeps it. This is a stored format: site-test/fixtures has a
// sample of each version, and every one must keep opening.
import { loadText, saveText } from "./storage.js";

const KEY = "statespace.drafts";
const VERSION = 1;
const MAX_DRAFTS_OF_A_SCENE = 20;

export interface Draft {
  scene: string;
  /** The scene's fields, as a link of version 2 spells them. */
  fields: string;
  /** In milliseconds since 1970. */
  savedAt: number;
}

interface Stored {
  version: number;
  /** The latest first. */
  drafts: Draft[];
}

/** The latest first. It reads the storage on every call, since another tab may have written. */
export function listDrafts(scene?: string): Draft[] {
  const stored = parse(loadText("localStorage", KEY));
  const drafts = isReadable(stored) ? stored.drafts : [];
  return drafts.filter((draft) => scene === undefined || draft.scene === scene);
}

/**
 * Saves an edit from `before` to `after`, and gives false if it cannot. It replaces only a draft
 * that equals `before`. So an edit of anything else (a link, a starter, or a draft that another tab
 * has changed since) begins a new one. An `after` of `undefined` leaves nothing worth keeping.
 */
export function saveEdit(scene: string, before: string, after: string | undefined): boolean {
  const text = loadText("localStorage", KEY);
  const stored = parse(text);
  if (Number(stored?.version) > VERSION) return false;
  if (text !== undefined && !isReadable(stored)) saveText("localStorage", `${KEY}.damaged`, text);

  const all = isReadable(stored) ? stored.drafts : [];
  const older = all.filter(
    (each) => each.scene === scene && ![before, after].includes(each.fields),
  );
  const dropped = older.slice(MAX_DRAFTS_OF_A_SCENE - 1);
  const drafts = [
    ...(after === undefined ? [] : [{ scene, fields: after, savedAt: Date.now() }]),
    ...all.filter(
      (each) => each.scene !== scene || (older.includes(each) && !dropped.includes(each)),
    ),
  ];
  return saveText("localStorage", KEY, JSON.stringify({ version: VERSION, drafts }));
}

function parse(text: string | undefined): Partial<Stored> | null {
  try {
    return JSON.parse(text ?? "null") as Partial<Stored> | null;
  } catch {
    return null;
  }
}

function isReadable(stored: Partial<Stored> | null): stored is Stored {
  const isDraft = (draft: Partial<Draft> | null): boolean =>
    typeof draft?.scene === "string" &&
    typeof draft.fields === "string" &&
    typeof draft.savedAt === "number";
  return (
    stored?.version === VERSION && Array.isArray(stored.drafts) && stored.drafts.every(isDraft)
  );
}
