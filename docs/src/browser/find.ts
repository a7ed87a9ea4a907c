import { keyOf, NAME_KINDS, spell } from "./names.js";

/** A section of the site. The excerpt is HTML that pagefind has escaped and marked. */
export interface Hit {
  readonly raw_url: string;
  readonly excerpt: string;
  readonly meta: { readonly title: string };
}

interface Result {
  readonly id: string;
  data(): Promise<Hit>;
}

interface Pagefind {
  search(words: string | null, options?: object): Promise<{ results: Result[] }>;
}

const MOST_HITS = 15;
const MOST_HITS_OF_A_KIND = 4;

/** pagefind wants every word of a query in a section, and these say nothing of the subject. */
const FILLERS =
  /(?<!\S)([a-z]|an|the|of|out|to|in|is|how|what|do|my|use|run(s|ning)? out|algorithm)(?!\S)/gi;

/** What a reader pastes when Node has died for want of memory. */
const OUT_OF_MEMORY = /.*\b(out of memory|heap limit|allocation failed|oom)\b.*/i;

/** The sections that bear the name in `query`, and then those that have its words. */
export async function find(query: string): Promise<Hit[]> {
  const words = spell(query)
    .replace(OUT_OF_MEMORY, "memory")
    .replace(/[^\p{L}\p{N}-]+/gu, " ");
  if (keyOf(words) === "") return [];
  const subject = words.replace(FILLERS, "").trim() || words;
  // Readers paste code, such as `maxCost: 10` or `aStar(space, start)`.
  const keys = [query, query.replace(/[(:<].*/, ""), subject].map(keyOf);

  const pagefind = (await import(
    new URL("pagefind/pagefind.js", import.meta.url).href
  )) as Pagefind;
  const { results: byWords } = await pagefind.search(subject);
  const placeOf = ({ id }: Result): number => {
    const place = byWords.findIndex((each) => each.id === id);
    return place < 0 ? byWords.length : place;
  };

  const byName: Result[] = [];
  for (const key of new Set(keys)) {
    for (const kind of NAME_KINDS) {
      const { results } = await pagefind.search(null, { filters: { name: `${kind}-${key}` } });
      const best = results.sort((a, b) => placeOf(a) - placeOf(b)).slice(0, MOST_HITS_OF_A_KIND);
      // A value is one of several on its page, so it needs the excerpt around it.
      byName.push(...best.map((each) => (kind === "value" && byWords[placeOf(each)]) || each));
    }
    if (byName.length > 0) break;
  }
  const hits = [...byName, ...byWords]
    .filter(({ id }, i, all) => all.findIndex((each) => each.id === id) === i)
    .slice(0, MOST_HITS);
  return Promise.all(hits.map((each) => each.data()));
}
