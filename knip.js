export default {
  // What is started by a command, a browser or a sandbox, and so is imported by nothing.
  entry: [
    "src/{index,cli/main}.ts",
    "src/checker/runners/quickjs/guest.ts",
    "src/components/site/offline/service-worker.ts",
    "{bench,test/firefox}/*.js",
    "scripts/*.mjs",
    "test/components/figures/small-runs.js",
  ],
  project: ["{src,test,bench,scripts,integrations}/**/*.{ts,js,mjs,astro,mdx,css}"],
  compilers: {
    // A stylesheet uses a package by naming one of its files.
    css: (text) =>
      [...text.matchAll(/url\(("@[^"]+")\)/g)].map(([, file]) => `import ${file};`).join("\n"),
  },
};
