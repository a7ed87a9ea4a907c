const guides = (...names: string[]): string[] => names.map((name) => `docs/guides/${name}.md`);

export const EXAMPLES = "examples/README.md";

/** The manual's pages in the order of its menu, by their paths from the repository's root. */
export const GROUPS: Readonly<Record<string, readonly string[]>> = {
  Start: [
    ...guides("getting-started", "writing-a-space", "questions", "choosing-a-strategy"),
    ...guides("playground"),
    EXAMPLES,
  ],
  Guides: guides(
    "recipes",
    "async-spaces",
    "seeing-a-space",
    "following-a-search",
    "making-a-search-faster",
    "counting-a-space",
    "routing",
    "comparing",
    "experiments",
    "writing-a-strategy",
    "limits",
  ),
  Plugins: guides("verify", "grid", "prime-path", "graphology", "writing-a-plugin"),
  Reference: [
    ...guides("moving-over", "types-and-modules", "performance", "architecture"),
    "CHANGELOG.md",
  ],
};
