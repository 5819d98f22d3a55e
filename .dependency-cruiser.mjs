// The layers of docs/architecture.md. `scripts/check-layers.mjs` applies these rules.

/** Each layer may import from itself and from those before it. */
const LAYERS = [
  "engine/",
  "solvers/",
  "java/",
  "checker/",
  "index\\.ts",
  "cli/",
  "components/browser/",
  "components/drawing/",
  "components/input/",
  "components/views/",
  "components/player/(?!share/|prediction/|frame/)",
  "components/player/(share|prediction)/",
  "components/player/frame/",
  "components/replays/",
  "components/figures/",
  "components/practice/",
  "components/site/",
  "content",
  "layouts/",
  "(pages/|middleware)",
].map((path) => `^src/${path}`);

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    ...LAYERS.slice(0, -1).map((path, index) =>
      forbid("only-earlier-layers", { path }, { path: LAYERS.slice(index + 1) }),
    ),
    forbid("every-file-in-a-layer", { path: "^src/", pathNot: LAYERS }, {}),
    forbid("no-cycle", {}, { circular: true }),
    forbid("no-missing-file", {}, { couldNotResolve: true, path: "^\\." }),
    forbid(
      "no-figure-imports-another",
      { path: "^src/components/figures/([^/]+)/" },
      { path: "^src/components/figures/", pathNot: "^src/components/figures/$1/" },
    ),
    forbid(
      "no-exercise-imports-another",
      { path: "^src/checker/exercises/([^/]+)/" },
      { path: "^src/checker/exercises/", pathNot: "^src/checker/exercises/$1/" },
    ),
    forbid(
      "engine-and-solvers-stand-alone",
      { path: "^src/(engine|solvers)/" },
      { pathNot: "^src/" },
    ),
  ],
  options: { tsPreCompilationDeps: true, doNotFollow: { path: "node_modules" } },
};
