// The one script that a page loads for its figures, drills and exercises.
import { defineFigureElement, type FigureModule } from "../player/frame/element.ts";

const loaders = Object.entries(
  import.meta.glob<FigureModule>("../{figures,practice}/*/connect.ts"),
);

defineFigureElement((kind) => {
  const [, load] = loaders.find(([path]) => path.endsWith(`/${kind}/connect.ts`)) ?? [];
  if (!load) throw new Error(`There is no figure named ${kind}.`);
  return load();
});
