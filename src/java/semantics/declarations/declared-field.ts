import { Problem } from "../../problem.ts";
import type { Span } from "../../source.ts";
import type * as ast from "../../syntax/ast.ts";
import { checkFieldInitializer, initializerScope } from "../bodies/check-body.ts";
import { constantOf } from "../bodies/constants.ts";
import { checkAs } from "../bodies/operands.ts";
import { isString } from "../bodies/operators.ts";
import { hasModifier } from "../bodies/variables.ts";
import { resolveValueType } from "../resolve-type.ts";
import type { Scope } from "../scope.ts";
import type { Access, ClassSymbol, FieldSymbol, LocalVariable, Type } from "../symbols.ts";
import type { Statement } from "../tree.ts";
import { attempt } from "./attempt.ts";
import { accessOf } from "./modifiers.ts";

/** A field or an enum's constant. Its type and its value are worked out when first asked for. */
export class DeclaredField implements FieldSymbol {
  readonly name: string;
  readonly owner: ClassSymbol;
  readonly span: Span;
  readonly access: Access;
  readonly isStatic: boolean;
  readonly isFinal: boolean;
  readonly isEnumConstant: boolean;
  readonly hasInitializer: boolean;
  readonly isHidden = false;
  private readonly node: ast.Declarator | ast.EnumConstant;
  private readonly classScope: Scope;
  private readonly known: {
    type?: Type;
    constant?: { value?: ast.Constant };
    initializer?: Statement[];
  } = {};

  constructor(
    node: ast.Declarator | ast.EnumConstant,
    modifiers: ast.Modifiers,
    classScope: Scope,
  ) {
    this.node = node;
    this.classScope = classScope;
    this.name = node.name.text;
    this.span = node.name.span;
    this.owner = classScope.owner;
    this.isEnumConstant = !("type" in node);
    this.hasInitializer = !("type" in node) || node.value !== undefined;
    const isShared = this.isEnumConstant || this.owner.form === "interface";
    this.access = accessOf(modifiers, isShared ? "public" : "package");
    this.isStatic = isShared || hasModifier(modifiers, "static");
    this.isFinal = isShared || hasModifier(modifiers, "final");
  }

  get type(): Type {
    const { node, classScope, isStatic } = this;
    if (!("type" in node)) return this.owner.type;
    return (this.known.type ??=
      attempt(classScope, () => resolveValueType(node.type, classScope.inner({ isStatic }))) ??
      classScope.lang("Object"));
  }

  get constant(): ast.Constant | undefined {
    if (!this.known.constant) {
      // A value that leads back to its own field is no constant.
      this.known.constant = {};
      this.known.constant = { value: this.evaluate() };
    }
    return this.known.constant.value;
  }

  get initializer(): Statement[] {
    if (!this.hasInitializer) return [];
    return (this.known.initializer ??= checkFieldInitializer(
      this,
      this.node,
      initializerScope(this.classScope, this.isStatic),
    ));
  }

  private evaluate(): ast.Constant | undefined {
    const value = "type" in this.node ? this.node.value : undefined;
    if (!this.isFinal || !value || !mayBeConstant(value)) return undefined;
    if (this.type.kind !== "primitive" && !isString(this.type)) return undefined;
    try {
      return constantOf(
        checkAs(value, this.type, initializerScope(this.classScope, this.isStatic)),
      );
    } catch (error) {
      // It is reported when the initializer itself is checked.
      if (error instanceof Problem) return undefined;
      throw error;
    }
  }
}

function mayBeConstant(node: ast.Expression): boolean {
  switch (node.kind) {
    case "parenthesized":
      return mayBeConstant(node.inner);
    case "select":
      return mayBeConstant(node.target);
    case "cast":
      return mayBeConstant(node.value);
    case "unary":
      return mayBeConstant(node.operand);
    case "binary":
      return [node.left, node.right].every(mayBeConstant);
    case "conditional":
      return [node.condition, node.then, node.otherwise].every(mayBeConstant);
    default:
      return node.kind === "literal" || node.kind === "name";
  }
}

/** A field for an inner class's outer object, or for its copy of a local variable. */
export function hiddenField(
  owner: ClassSymbol,
  name: string,
  type: Type,
  captures?: LocalVariable,
): FieldSymbol {
  const flags = {
    isStatic: false,
    isFinal: true,
    isHidden: true,
    isEnumConstant: false,
    hasInitializer: true,
  };
  return {
    name,
    owner,
    type,
    captures,
    span: owner.span,
    access: "private",
    constant: undefined,
    ...flags,
  };
}
