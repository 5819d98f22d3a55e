// Short pieces of code through which the machine itself calls Java. No stack trace shows them.
import type { Program } from "../semantics/program.ts";
import type { ClassSymbol, MethodSymbol } from "../semantics/symbols.ts";
import { supertypesOf } from "../semantics/types/hierarchy.ts";
import { isPrimitive } from "../semantics/types/primitives.ts";
import { Assembler } from "./assembler.ts";
import type { Label, Register } from "./assembler.ts";
import { methodOf } from "./calls.ts";
import type { Code } from "./code.ts";
import { Op } from "./opcodes.ts";

/** The outermost frame. The values for `method` are its first registers. */
export function compileEntry(method: MethodSymbol, program: Program): Code {
  const code = new Assembler(method.span);
  const [failed] = code.catching([undefined], () => {
    const a = callWithParameters(code, method);
    const hasResult = method.role === "constructor" || !isPrimitive(method.result, "void");
    code.emit(Op.Halt, { a, b: Number(hasResult) });
  });
  code.temporaries = 0;
  const a = code.declareHidden("uncaught");
  code.place(failed as Label);
  code.emit(Op.Uncaught, { a });
  const [failedAgain] = code.catching([undefined], () => {
    const operand = methodOf(program.libraryClass("java.lang.Throwable"), "printStackTrace()");
    code.emit(Op.CallVirtual, { b: passOn(code, a), operand });
  });
  code.declareHidden("ignored");
  code.place(failedAgain as Label);
  code.emit(Op.Halt);
  return code.finish();
}

/** Makes an exception and throws it. The constructor's arguments are its first registers. */
export function compileThrow(constructor: MethodSymbol): Code {
  const code = new Assembler(constructor.span);
  code.emit(Op.Throw, { a: callWithParameters(code, constructor) });
  return code.finish();
}

export function compileInitializing(symbol: ClassSymbol): Code {
  const code = new Assembler(symbol.span);
  const [failed] = code.catching([undefined], () => {
    for (const { type } of initializedBefore(symbol)) code.emit(Op.Initialize, { operand: type });
    const { staticInitializer } = symbol;
    if (staticInitializer)
      code.emit(Op.Call, { b: code.nextTemporary(), operand: staticInitializer });
  });
  code.emit(Op.EndInitializing, { operand: symbol.type });
  const a = code.declareHidden("exception");
  code.place(failed as Label);
  code.emit(Op.FailInitializing, { a, operand: symbol.type });
  return code.finish();
}

/** A class's superclass, and then its interfaces that have a default method, the furthest first. */
function initializedBefore({ form, superclass, interfaces }: ClassSymbol): ClassSymbol[] {
  if (form === "interface" || !superclass) return [];
  const withDefaults = interfaces
    .flatMap(({ symbol }) => supertypesOf(symbol).reverse())
    .filter(
      ({ isLibrary, methods }) =>
        !isLibrary && methods.some((each) => !each.isStatic && !each.isAbstract),
    );
  return [superclass.symbol, ...withDefaults];
}

/** Gives the register of the result, or of the new object. */
function callWithParameters(code: Assembler, method: MethodSymbol): Register {
  const isVirtual = !method.isStatic && method.role === "method";
  const length = method.parameterTypes.length + Number(isVirtual);
  const parameters = Array.from({ length }, () => code.declareHidden("argument"));
  const b = code.nextTemporary();
  if (method.role === "constructor") {
    code.emit(Op.New, { a: b, operand: method.owner.type });
    code.takeTemporary();
  }
  for (const parameter of parameters) passOn(code, parameter);
  code.emit(isVirtual ? Op.CallVirtual : Op.Call, { a: b, b, operand: method });
  return b;
}

function passOn(code: Assembler, register: Register): Register {
  code.move(code.nextTemporary(), register);
  return code.takeTemporary();
}
