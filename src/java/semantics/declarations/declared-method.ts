import type { Span } from "../../source.ts";
import type * as ast from "../../syntax/ast.ts";
import { checkMethodBody } from "../bodies/check-body.ts";
import { hasModifier } from "../bodies/variables.ts";
import type { Signature } from "../overriding.ts";
import { resolveType, resolveValueType } from "../resolve-type.ts";
import type { Scope } from "../scope.ts";
import type { Access, ClassSymbol, MethodSymbol, Type, TypeVariable } from "../symbols.ts";
import type { Body } from "../tree.ts";
import { VOID } from "../types/primitives.ts";
import { attempt } from "./attempt.ts";
import { accessOf } from "./modifiers.ts";
import { declareTypeParameters } from "./type-parameters.ts";

/** A method or a constructor. Its signature and its body are worked out when first asked for. */
export class DeclaredMethod implements MethodSymbol {
  readonly node: ast.MethodDeclaration;
  readonly name: string;
  readonly role: "method" | "constructor";
  readonly owner: ClassSymbol;
  readonly span: Span;
  readonly access: Access;
  readonly isStatic: boolean;
  readonly isFinal: boolean;
  readonly isAbstract: boolean;
  readonly isNative: boolean;
  readonly isVarargs: boolean;
  readonly isGenerated: boolean;
  private readonly scope: Scope;
  private readonly known: { signature?: Signature; body?: Body } = {};

  constructor(node: ast.MethodDeclaration, classScope: Scope, isGenerated = false) {
    const has = (keyword: string) => hasModifier(node.modifiers, keyword);
    const { owner } = classScope;
    this.node = node;
    this.owner = owner;
    this.role = node.result ? "method" : "constructor";
    this.name = node.result ? node.name.text : "<init>";
    this.span = node.name.span;
    const isOfEnum = owner.form === "enum" && !node.result;
    this.access = accessOf(
      node.modifiers,
      owner.form === "interface" ? "public" : isOfEnum ? "private" : "package",
    );
    this.isStatic = has("static");
    this.isFinal = has("final");
    this.isNative = has("native");
    this.isAbstract = has("abstract") || (owner.form === "interface" && !node.hasBody);
    this.isVarargs = node.parameters.at(-1)?.isVarargs === true;
    this.isGenerated = isGenerated;
    this.scope = classScope.inner({
      isStatic: this.isStatic,
      isGenerated: isGenerated && this.role === "method",
    });
  }

  get typeParameters(): TypeVariable[] {
    return this.signature.typeParameters;
  }

  get parameterTypes(): Type[] {
    return this.signature.parameterTypes;
  }

  get result(): Type {
    return this.signature.result;
  }

  get throws(): Type[] {
    return this.signature.throws;
  }

  get body(): Body | undefined {
    const { body, parameters } = this.node;
    this.resolve();
    return (this.known.body ??= body && checkMethodBody(this, parameters, body, this.scope));
  }

  private get signature(): Signature {
    return this.resolve();
  }

  resolve(): Signature {
    if (this.known.signature) return this.known.signature;
    const { node, scope } = this;
    const typeParameters = declareTypeParameters(node.typeParameters, scope);
    const orObject = (resolve: () => Type) => attempt(scope, resolve) ?? scope.lang("Object");
    return (this.known.signature = {
      typeParameters,
      result: orObject(() => (node.result ? resolveType(node.result, scope) : VOID)),
      parameterTypes: node.parameters.map(({ type }) =>
        orObject(() => resolveValueType(type, scope)),
      ),
      throws: node.throws.flatMap(
        (type) => attempt(scope, () => resolveValueType(type, scope)) ?? [],
      ),
    });
  }
}
