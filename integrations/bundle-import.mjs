import { build } from "vite";

const QUERY = "?bundle";

/** A Vite plugin. `import text from "./file.ts?bundle"` gives that module as one script, for a sandbox. */
export function bundleImport() {
  return {
    name: "bundle-import",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith(QUERY)) return undefined;
      const lib = { entry: id.slice(0, -QUERY.length), formats: ["iife"], name: "bundled" };
      const [{ output }] = await build({
        configFile: false,
        logLevel: "warn",
        // Minifying would rename the classes that error messages name.
        build: { lib, write: false, minify: false, target: "es2023", copyPublicDir: false },
      });
      const [{ code, moduleIds }] = output;
      for (const file of moduleIds.filter((each) => !each.startsWith("\0")))
        this.addWatchFile(file);
      return `export default ${JSON.stringify(`(() => {${code}\nreturn bundled; })()`)};`;
    },
  };
}
