const components = import.meta.glob(
  ["../figures/*/*.astro", "./{Link,LessonLink,LinkedHeading,LinkedSubheading,Term}.astro"],
  { eager: true, import: "default" },
);
const byName = Object.fromEntries(
  Object.entries(components).map(([path, each]) => [path.replace(/^.*\/|\.astro$/g, ""), each]),
);

/** What a lesson may use without importing it: every figure, under its file's name. */
export const LESSON_COMPONENTS = {
  ...byName,
  a: byName.LessonLink,
  h2: byName.LinkedHeading,
  h3: byName.LinkedSubheading,
};
