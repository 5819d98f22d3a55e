import type { SourceFile, Span } from "../../source.ts";
import type * as ast from "../../syntax/ast.ts";
import { initializerScope } from "../bodies/check-body.ts";
import { enclosingObjects, hasModifier } from "../bodies/variables.ts";
import type { Scope } from "../scope.ts";
import type {
  Access,
  ClassSymbol,
  ClassType,
  FieldSymbol,
  MethodSymbol,
  TypeVariable,
} from "../symbols.ts";
import type { Statement } from "../tree.ts";
import { erase } from "../types/erase.ts";
import { isSameType } from "../types/subtyping.ts";
import { capturesOf } from "./captures.ts";
import { DeclaredField, hiddenField } from "./declared-field.ts";
import { DeclaredMethod } from "./declared-method.ts";
import {
  defaultConstructor,
  expandCompact,
  forwardingConstructor,
  generatedMethods,
  initializerMethod,
  modifiersOf,
} from "./generated.ts";
import { declareTypeParameters } from "./type-parameters.ts";
import { accessOf } from "./modifiers.ts";
import { parentsOfAnonymous, resolveParents, type Parents } from "./parents.ts";

interface Placement {
  binaryName: string;
  enclosingClass?: ClassSymbol;
  isLocal?: boolean;
  /** What an anonymous class extends or implements. */
  parent?: ClassType;
}

/** A block that runs as a class or an object is set up. */
interface InitializerBlock {
  isStatic: boolean;
  hasInitializer: true;
  readonly initializer: Statement[];
}

/** What one declaration in a class's body declares. */
export type Part = DeclaredField | DeclaredMethod | DeclaredClass | InitializerBlock;

/** A class and its members. Classes refer to each other, so most of this is worked out when first asked for. */
export class DeclaredClass implements ClassSymbol {
  readonly node: ast.ClassDeclaration;
  readonly name: string;
  readonly binaryName: string;
  readonly packageName: string;
  readonly form: ClassSymbol["form"];
  readonly file: SourceFile;
  readonly span: Span;
  readonly isLibrary: boolean;
  readonly access: Access;
  readonly isAbstract: boolean;
  readonly isFinal: boolean;
  readonly isLocal: boolean;
  readonly enclosingClass: ClassSymbol | undefined;
  /** Inside its braces. */
  readonly scope: Scope;
  /** In the order in which they are written. */
  readonly parts: Part[];
  readonly typeParameters: TypeVariable[];
  readonly memberClasses = new Map<string, ClassSymbol>();
  private readonly outside: Scope;
  private readonly header: Scope;
  private readonly isInner: boolean;
  private readonly known: {
    type?: ClassType;
    parents?: Parents;
    fields?: FieldSymbol[];
    methods?: MethodSymbol[];
    constructors?: MethodSymbol[];
  } = {};
  readonly staticInitializer: MethodSymbol | undefined;
  readonly instanceInitializer: MethodSymbol | undefined;

  constructor(
    node: ast.ClassDeclaration,
    outside: Scope,
    { binaryName, enclosingClass, isLocal = false, parent }: Placement,
  ) {
    const has = (keyword: string) => hasModifier(node.modifiers, keyword);
    const isInInterface = enclosingClass?.form === "interface" && !isLocal;
    const isStatic = node.form !== "class" || has("static") || isInInterface;
    this.node = node;
    this.name = node.name.text;
    this.span = node.name.span;
    this.form = node.form;
    this.binaryName = binaryName;
    this.enclosingClass = enclosingClass;
    this.isLocal = isLocal;
    this.file = outside.file.file;
    this.packageName = outside.file.packageName;
    this.isLibrary = outside.file.isLibrary;
    this.access = accessOf(node.modifiers, isInInterface ? "public" : "package");
    const hasConstantBodies = node.constants.some(({ body }) => body);
    this.isAbstract =
      has("abstract") ||
      node.form === "interface" ||
      (node.constants.length > 0 && node.constants.every(({ body }) => body));
    this.isFinal =
      has("final") || node.form === "record" || (node.form === "enum" && !hasConstantBodies);
    this.isInner =
      !isStatic &&
      enclosingClass !== undefined &&
      (!isLocal || enclosingObjects(outside, this.span).length > 0);

    this.outside = outside;
    this.header = outside.inner({ isStatic }).inner({ owner: this });
    this.scope = this.header.inner({ membersOf: this });
    this.typeParameters = declareTypeParameters(node.typeParameters, this.header);
    if (parent) this.known.parents = parentsOfAnonymous(parent, outside);
    this.parts = this.declareParts();
    this.staticInitializer = this.initializerOf(true);
    this.instanceInitializer = this.initializerOf(false);
  }

  get type(): ClassType {
    if (this.known.type) return this.known.type;
    const around = this.isInner ? this.enclosingClass?.type : undefined;
    const outer = around && (around.typeArguments.length > 0 || around.outer) ? around : undefined;
    return (this.known.type = {
      kind: "class",
      symbol: this,
      typeArguments: this.typeParameters,
      outer,
    });
  }

  get superclass(): ClassType | undefined {
    return this.parents.superclass;
  }

  get interfaces(): ClassType[] {
    return this.parents.interfaces;
  }

  get outerField(): FieldSymbol | undefined {
    return this.isInner ? this.fields.find(({ isHidden }) => isHidden) : undefined;
  }

  get fields(): FieldSymbol[] {
    if (this.known.fields) return this.known.fields;
    const outer =
      this.isInner && this.enclosingClass
        ? [hiddenField(this, "this$0", this.enclosingClass.type)]
        : [];
    const captures =
      this.isLocal && this.form === "class" ? capturesOf(this, this.node, this.outside) : [];
    const copies = captures.map((variable) =>
      hiddenField(this, `val$${variable.name}`, variable.type, variable),
    );
    return (this.known.fields = [
      ...this.parts.filter((part) => part instanceof DeclaredField),
      ...outer,
      ...copies,
    ]);
  }

  get methods(): MethodSymbol[] {
    return (this.known.methods ??= [
      ...this.written("method"),
      ...generatedMethods(this.node, this.binaryName.replaceAll("$", "."), this.scope.file).map(
        (node) => new DeclaredMethod(node, this.scope, true),
      ),
    ]);
  }

  get constructors(): MethodSymbol[] {
    return (this.known.constructors ??= this.declareConstructors());
  }

  private get parents(): Parents {
    if (this.known.parents) return this.known.parents;
    // While they are being looked up, it has none.
    this.known.parents = { superclass: undefined, interfaces: [] };
    return (this.known.parents = resolveParents(this.node, this.header));
  }

  private written(role: MethodSymbol["role"]): DeclaredMethod[] {
    return this.parts
      .filter((part) => part instanceof DeclaredMethod)
      .filter((method) => method.role === role);
  }

  private declareParts(): Part[] {
    const { node, scope, span } = this;
    return [
      ...node.constants.map((constant) => new DeclaredField(constant, modifiersOf(span), scope)),
      ...node.components.map(
        ({ name, type }) =>
          new DeclaredField(
            { name, type, span: name.span },
            modifiersOf(span, "private", "final"),
            scope,
          ),
      ),
      ...node.members.flatMap((member) => this.declareMember(member)),
    ];
  }

  private declareMember(member: ast.Member): Part | Part[] {
    const { scope } = this;
    switch (member.kind) {
      case "variables":
        return member.declarators.map(
          (declarator) => new DeclaredField(declarator, member.modifiers, scope),
        );
      case "method":
        return new DeclaredMethod(expandCompact(member, this.node.components), scope);
      case "class": {
        const inner = new DeclaredClass(member, scope, {
          binaryName: `${this.binaryName}$${member.name.text}`,
          enclosingClass: this,
        });
        if (!this.memberClasses.has(inner.name)) this.memberClasses.set(inner.name, inner);
        return inner;
      }
      case "initializer": {
        let statements: Statement[] | undefined;
        return {
          isStatic: member.isStatic,
          hasInitializer: true,
          get initializer() {
            return (statements ??= initializerScope(scope, member.isStatic).statements([
              member.body,
            ]));
          },
        };
      }
    }
  }

  private initializerOf(isStatic: boolean): MethodSymbol | undefined {
    const parts = this.parts
      .filter((part) => "initializer" in part)
      .filter((part) => part.hasInitializer && part.isStatic === isStatic);
    return parts.length === 0
      ? undefined
      : initializerMethod(this, isStatic, () => parts.flatMap(({ initializer }) => initializer));
  }

  private declareConstructors(): MethodSymbol[] {
    const { node, form, superclass } = this;
    if (form === "interface") return [];
    if (this.name === "" && superclass)
      return superclass.symbol.constructors.map((method) =>
        forwardingConstructor(this, superclass, method),
      );
    const written = this.written("constructor");
    const components = this.fields.slice(0, node.components.length);
    const takesComponents = ({ parameterTypes }: MethodSymbol) =>
      parameterTypes.length === components.length &&
      components.every(({ type }, index) =>
        isSameType(erase(type), erase(parameterTypes[index] ?? type)),
      );
    if (form === "record" ? written.some(takesComponents) : written.length > 0) return written;
    return [
      ...written,
      new DeclaredMethod(
        expandCompact(defaultConstructor(node, this.access), node.components),
        this.scope,
        true,
      ),
    ];
  }
}
