import type { Code } from "../bytecode/code.ts";
import { compileBridge, compileLambda, compileMethod, needsBridge } from "../bytecode/compile.ts";
import type { LambdaSite } from "../bytecode/expressions.ts";
import type { Setting } from "../bytecode/generator.ts";
import { implementationOf } from "../semantics/overriding.ts";
import type { ClassSymbol, MethodSymbol } from "../semantics/symbols.ts";
import { OBJECT } from "../semantics/types/hierarchy.ts";
import { remembered } from "./classes.ts";
import { JavaException } from "./native.ts";
import type { RuntimeClass, RuntimeMethod } from "./values.ts";

export function codeOf(method: RuntimeMethod): Code {
  return (method.code ??= method.compile());
}

/** Finds the method that a call runs. None is compiled before it is first called. */
export class Methods {
  private readonly setting: Setting;
  private readonly all: RuntimeMethod[] = [];
  private readonly declared = new Map<MethodSymbol, RuntimeMethod>();

  constructor(setting: Setting) {
    this.setting = setting;
  }

  of(symbol: MethodSymbol): RuntimeMethod {
    return remembered(this.declared, symbol, () =>
      this.add(symbol, symbol.isGenerated && symbol.role === "method", () =>
        compileMethod(symbol, this.setting),
      ),
    );
  }

  ofLambda(site: LambdaSite): RuntimeMethod {
    const { lambda, within } = site;
    return this.add(
      within,
      lambda.isMethodReference,
      () => compileLambda(site, this.setting),
      lambda,
    );
  }

  /** `symbol` is the method that the stub is for. */
  stub(symbol: MethodSymbol, compile: () => Code): RuntimeMethod {
    return newMethod(symbol, true, compile);
  }

  /** The method that runs when `called` is called on an object of this class. */
  dispatch(type: RuntimeClass, called: MethodSymbol): RuntimeMethod {
    return remembered(type.implementations, called, () => {
      const symbol = implementationOf(this.declarationOf(type), called);
      if (symbol) return needsBridge(called, symbol) ? this.bridge(symbol) : this.of(symbol);
      if (type.lambda) return type.lambda;
      throw new JavaException("java.lang.AbstractMethodError", `${type.name}.${called.name}`);
    });
  }

  /** Every method is compiled again when it is next called, to report nothing. */
  stopWatching(): void {
    this.setting.isWatched = false;
    for (const method of this.all) method.code = undefined;
  }

  private declarationOf({ erased }: RuntimeClass): ClassSymbol {
    return erased.kind === "class" ? erased.symbol : this.setting.program.libraryClass(OBJECT);
  }

  private bridge(symbol: MethodSymbol): RuntimeMethod {
    const target = this.of(symbol);
    return this.add(symbol, target.isHidden, () => compileBridge(symbol, codeOf(target)));
  }

  private add(...parts: Parameters<typeof newMethod>): RuntimeMethod {
    const method = newMethod(...parts);
    this.all.push(method);
    return method;
  }
}

function newMethod(
  symbol: MethodSymbol,
  isHidden: boolean,
  compile: () => Code,
  lambda?: RuntimeMethod["lambda"],
): RuntimeMethod {
  return { symbol, lambda, isHidden, compile, code: undefined };
}
