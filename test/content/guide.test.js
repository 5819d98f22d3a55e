import { globSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { commonProps } from "../../src/components/player/frame/props.ts";

/** The names in each `z.strictObject({ … })` that is not nested in another. */
function propsIn(source) {
  const names = [];
  (function visit(node) {
    if (!ts.isCallExpression(node) || !/^z\s*\.strictObject$/.test(node.expression.getText()))
      return ts.forEachChild(node, visit);
    for (const { name } of node.arguments[0].properties) if (name) names.push(name.text);
  })(ts.createSourceFile("props.ts", source, ts.ScriptTarget.Latest, true));
  return names;
}

function propsOf(file) {
  const [, script] = readFileSync(file, "utf8").split(/^---$/m);
  const schema = script.includes('"./props.ts"')
    ? readFileSync(file.replace(basename(file), "props.ts"), "utf8")
        .split("export const")
        .at(-1)
    : script;
  return [...new Set(propsIn(schema))].filter((name) => !(name in commonProps)).sort();
}

const guide = readFileSync("docs/authoring.md", "utf8");
const quoted = (cell) => [...cell.matchAll(/`(\w+)`/g)].map(([, name]) => name);
const rowsUnder = (heading) =>
  guide
    .split("\n\n")
    .filter((block) => heading.test(block))
    .flatMap((table) => table.split("\n").slice(2))
    .map((row) => row.split("|").slice(1).map(quoted));

test("the authoring guide lists every figure with just the props that it takes", () => {
  const listed = {};
  let figure;
  for (const [[name], props] of rowsUnder(/^\| Figure +\| Prop/)) {
    figure = name ?? figure;
    listed[figure] = [...(listed[figure] ?? []), ...props].sort();
  }
  const files = globSync("src/components/figures/*/*.astro");
  expect(listed).toEqual(
    Object.fromEntries(files.map((file) => [basename(file, ".astro"), propsOf(file)])),
  );
});

test("it lists the props that figures share", () => {
  const listed = rowsUnder(/^\| Prop/).flatMap(([names]) => names);
  expect(listed.sort()).toEqual(Object.keys(commonProps).sort());
});
