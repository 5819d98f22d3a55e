import { defineConfig } from "vitest/config";
import { bundleImport } from "./integrations/bundle-import.mjs";

export default defineConfig({
  plugins: [bundleImport()],
  test: {
    include: ["test/**/*.test.js"],
    setupFiles: ["test/support/seed.js"],
    // No test leaves state behind, and a fresh worker for each file costs more than the tests.
    isolate: false,
    expect: { requireAssertions: true },
    testTimeout: 60_000,
  },
});
