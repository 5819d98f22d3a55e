import { code } from "../markup.ts";
import { Problem } from "../problem.ts";
import { fileNameOf } from "../source.ts";
import type { ClassDeclaration, CompilationUnit, Import } from "./ast.ts";
import { classAround, isMain, madeTopLevel } from "./loose-form.ts";
import type { Node } from "./node.ts";
import { isClass, READER } from "./read-class.ts";
import { readNames } from "./read-name.ts";

export function readUnit(root: Node): CompilationUnit {
  const { file } = root.source;
  const unit: CompilationUnit = { file, packageName: "", imports: [], classes: [], isLoose: false };
  const loose: Node[] = [];
  for (const [index, node] of root.children.entries()) {
    if (node.type === "package_declaration") {
      if (index > 0)
        throw new Problem(node.span, "The `package` line must be the first in its file.");
      unit.packageName = readNames(node.at(-2))
        .map(({ text }) => text)
        .join(".");
    } else if (node.type === "import_declaration") {
      if (unit.classes.length > 0 && loose.length === 0) {
        throw new Problem(node.span, "Move this `import` to the top of the file.");
      }
      unit.imports.push(readImport(node));
    } else if (isClass(node)) {
      unit.classes.push(READER.class(node));
    } else if (node.type !== ";") {
      loose.push(node);
    }
  }
  const [stray] = loose;
  if (!stray) return unit;
  const owner = unit.classes.find(
    (cls) => isWholeProgram(cls) || fileNameOf(file) === `${cls.name.text}.java`,
  );
  if (owner) {
    const message = `This is outside the class ${code(owner.name.text)}. Move it inside, or look above for an extra \`}\`.`;
    throw new Problem(stray.span, message);
  }
  const classes = [classAround(loose), ...unit.classes.map(madeTopLevel)];
  return { ...unit, packageName: "", classes, isLoose: true };
}

function isWholeProgram({ name, members }: ClassDeclaration): boolean {
  return name.text === "Main" || members.some(isMain);
}

function readImport(node: Node): Import {
  const isStatic = node.ofType("static") !== undefined;
  const isWildcard = node.ofType("asterisk") !== undefined;
  return { span: node.span, names: readNames(node.at(isStatic ? 2 : 1)), isStatic, isWildcard };
}
