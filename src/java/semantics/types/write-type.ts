import { code } from "../../markup.ts";
import type { MethodSymbol, Type } from "../symbols.ts";

/** As a program would write it, without packages. */
export function writeType(type: Type): string {
  switch (type.kind) {
    case "primitive":
      return type.name;
    case "null":
      return "null";
    case "array":
      return `${writeType(type.element)}[]`;
    case "variable":
      return type.captured ? writeType(type.captured) : type.name;
    case "intersection":
      return type.parts.map(writeType).join(" & ");
    case "wildcard":
      if (type.upper) return `? extends ${writeType(type.upper)}`;
      return type.lower ? `? super ${writeType(type.lower)}` : "?";
    case "class": {
      const { symbol, typeArguments } = type;
      const parent = symbol.name === "" ? (symbol.interfaces[0] ?? symbol.superclass) : undefined;
      if (parent) return writeType(parent);
      return symbol.name + (typeArguments.length > 0 ? `<${writeTypes(typeArguments)}>` : "");
    }
  }
}

function writeTypes(types: Type[]): string {
  return types.map(writeType).join(", ");
}

export function quoteType(type: Type): string {
  return code(writeType(type));
}

export function quoteMethod(method: MethodSymbol, parameterTypes = method.parameterTypes): string {
  const name = method.role === "constructor" ? method.owner.name : method.name;
  const parameters = writeTypes(parameterTypes);
  return code(`${name}(${method.isVarargs ? parameters.replace(/\[\]$/, "...") : parameters})`);
}
