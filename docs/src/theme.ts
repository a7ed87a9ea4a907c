import { DefaultTheme, JSX, ReflectionKind, Slugger } from "typedoc";
import type { DefaultThemeRenderContext, NavigationElement, ProjectReflection } from "typedoc";
import { GROUPS } from "./groups.js";
import { guideAt } from "./guides.js";
import type { Lesson } from "./lessons.js";

const element = JSX.createElement;

/** typedoc's theme, whose tree is left with the API alone, since `groupsMenu` lists the guides. */
export class ManualTheme extends DefaultTheme {
  override buildNavigation(project: ProjectReflection): NavigationElement[] {
    return super.buildNavigation(project).filter(({ kind }) => kind === ReflectionKind.Module);
  }
}

export function groupsMenu(context: DefaultThemeRenderContext): JSX.Element {
  const { project, model } = context.page;
  const groups = Object.entries(GROUPS).map(([title, paths]) => {
    const links = paths
      .flatMap((path) => guideAt(project, path) ?? [])
      .map((guide) => {
        const current = guide === model || guide === model.parent ? "current" : undefined;
        const link = element("a", { href: context.urlTo(guide), class: current }, guide.name);
        return element("li", null, link);
      });
    return element(
      "nav",
      { class: "tsd-navigation page-group", "aria-label": title },
      element("h2", { class: "group-title" }, title),
      element("ul", null, links),
    );
  });
  return element(JSX.Fragment, null, groups);
}

/** The line under the title of a reference page that leads to its guides. */
export function taughtIn(context: DefaultThemeRenderContext, lessons: readonly Lesson[]): string {
  const links = lessons.map(({ guide, heading }, i) => {
    const hash = heading && `#${new Slugger({ lowercase: true }).slug(heading)}`;
    const title = heading ? `${guide.name} › ${heading}` : guide.name;
    return [i > 0 ? " · " : "", element("a", { href: `${context.urlTo(guide)}${hash}` }, title)];
  });
  return JSX.renderElement(element("p", { class: "taught-in" }, "In the guides: ", links));
}
