// The visitor's work, as the browser keeps it. This is a stored format: site-test/fixtures has a
// sample of each version, and every one must keep opening.
import { loadText, saveText } from "./storage.js";

const KEY = "statespace.drafts";
const VERSION = 1;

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
 * Makes `fields` the latest draft, and removes the one that equals `replaced`. If another tab has
 * changed that one since, both stay. Gives false if the browser refuses: no draft goes to make room.
 */
export function saveDraft(scene: string, fields?: string, replaced?: string): boolean {
  const text = loadText("localStorage", KEY);
  const stored = parse(text);
  if (Number(stored?.version) > VERSION) return false;
  if (text !== undefined && !isReadable(stored)) saveText("localStorage", `${KEY}.damaged`, text);

  const all = isReadable(stored) ? stored.drafts : [];
  const drafts = [
    ...(fields === undefined ? [] : [{ scene, fields, savedAt: Date.now() }]),
    ...all.filter((each) => each.scene !== scene || ![fields, replaced].includes(each.fields)),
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
