// The page's sample project, and the edits that correct its three faults.
import { readdirSync, readFileSync } from "node:fs";

const FOLDER = "src/components/practice/check/sample/";

export const FAULTY = readdirSync(FOLDER).map((path) => ({
  path,
  text: readFileSync(FOLDER + path, "utf8"),
}));

const CORRECTIONS = {
  "SimpleList.java": ["count--;", "count--; if (node == last) last = before;"],
  "HashTable.java": ["usedBuckets--;", "if (table[bucketOf(value)].size() == 0) usedBuckets--;"],
  "TentTree.java": [/for \(int r[^]*?return false;/, "return tent.equals(get(pos));"],
};

export const CORRECT = FAULTY.map(({ path, text }) => ({
  path,
  text: path in CORRECTIONS ? text.replace(...CORRECTIONS[path]) : text,
}));

export const only = (files, ...names) =>
  files.filter(({ path }) => names.includes(path.replace(".java", "")));

/** As Playwright's `setInputFiles` takes them. */
export const uploadsOf = (files) =>
  files.map(({ path, text }) => ({
    name: path,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));
