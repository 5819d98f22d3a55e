import type { FieldSymbol, Type } from "../semantics/symbols.ts";
import { LONGEST_WHOLE, windowOf } from "./array-window.ts";
import { isInline, isSet, isSetIterator, isSubclassOf } from "./classify.ts";
import { contentsOf, type Contents } from "./collections.ts";
import { KEPT_CHARACTERS, KEPT_MEMBERS } from "./copier.ts";
import { Copy, fieldOf, type Cell } from "./copy.ts";
import type { HeapObject, Slot, Value } from "./snapshot.ts";
import type { NamedVariable } from "./scope.ts";
import { quote, writeInline } from "./write-value.ts";

/** What describing an object needs from the snapshot that it goes in. */
export interface Describer {
  valueOf(cell: Cell, type?: Type): Value;
  slotOf(copy: Copy, index: number, variable: NamedVariable): Slot;
  /** The element of an array that was written last. */
  actionIn(array: Copy): number | undefined;
}

type Shape = HeapObject extends infer Each
  ? Each extends unknown
    ? Omit<Each, "id" | "type">
    : never
  : never;

/** Of an object of the library's that is closed, only these fields are shown. */
const TELLING_FIELDS = /^(Throwable\.message|Enum\.name|Optional\w*\.value|MapEntry\.\w+)$/;

/** `isInside` says that it is reached through an object that is open, as a map's nodes are. */
export function shapeOf(
  copy: Copy,
  isOpen: boolean,
  describer: Describer,
  isInside = false,
): Shape {
  const { type } = copy;
  if (isInline(type)) return { shape: "text", text: writeInline(copy) };
  if (type.element) return arrayShape(copy, type.element.erased, isOpen, describer);
  if (type.lambda) return lambdaShape(copy, describer);

  const isOwn = ({ owner }: FieldSymbol) => !owner.isLibrary;
  const fieldsWhere = (isShown: (field: FieldSymbol) => boolean) =>
    type.fields.flatMap((field, index) =>
      isShown(field) ? describer.slotOf(copy, index, variableFor(field)) : [],
    );
  if (isSetIterator(type))
    return { shape: "object", fields: fieldsWhere(({ name }) => name !== "canRemove") };
  if (isOpen && !isSet(type))
    return { shape: "object", fields: fieldsWhere(() => true), canClose: true };

  const contents = type.fields.some(isOwn) ? undefined : contentsOf(copy);
  if (contents)
    return { ...collectionShape(contents, describer), ...(!isSet(type) && { canOpen: true }) };
  if (isInside && type.symbol?.enclosingClass && !type.fields.some(isOwn))
    return { shape: "object", fields: fieldsWhere(() => true) };
  if (isSubclassOf(type, "java.lang.AbstractStringBuilder"))
    return { shape: "text", text: quote(textOfBuilder(copy)), canOpen: true };
  const fields = fieldsWhere(
    (field) => isOwn(field) || TELLING_FIELDS.test(`${field.owner.name}.${field.name}`),
  );
  return { shape: "object", fields, ...(fields.length < type.fields.length && { canOpen: true }) };
}

/** A hidden field goes by the name that the reader's code has for it. */
function variableFor(field: FieldSymbol): NamedVariable {
  const { owner, captures, type, isFinal } = field;
  const outer = field === owner.outerField ? owner.enclosingClass : undefined;
  return { name: outer ? `${outer.name}.this` : (captures ?? field).name, type, isFinal };
}

function arrayShape(array: Copy, type: Type, isOpen: boolean, describer: Describer): Shape {
  const { length } = array.cells;
  const elements = windowOf(array, describer.actionIn(array), isOpen).map((index) =>
    describer.slotOf(array, index, { name: String(index), type, isFinal: false }),
  );
  const control = isOpen ? { canClose: true } : { canOpen: true };
  return { shape: "array", length, elements, ...(length > LONGEST_WHOLE && control) };
}

/** A lambda's object holds the variables that it captured, and then its `this`. */
function lambdaShape(copy: Copy, describer: Describer): Shape {
  const { lambda, symbol } = copy.type.lambda ?? {};
  if (!lambda || !symbol || copy.cells.length === 0) return { shape: "text", text: "lambda" };
  const self = { name: "this", type: symbol.owner.type, isFinal: true };
  const held = [...lambda.captures, ...(lambda.usesThis ? [self] : [])];
  return {
    shape: "object",
    fields: held.map((each, index) => describer.slotOf(copy, index, each)),
  };
}

function collectionShape(contents: Contents, describer: Describer): Shape {
  const valueOf = (cell: Cell) => describer.valueOf(cell);
  const { size } = contents;
  if (contents.shape !== "map")
    return { shape: contents.shape, size, items: firstOf(contents.items).map(valueOf) };
  const entries = firstOf(contents.nodes).map((node): [Value, Value] => [
    valueOf(fieldOf(node, "key")),
    valueOf(fieldOf(node, "value")),
  ]);
  return { shape: "map", size, entries };
}

function firstOf<Item>(items: Iterable<Item>): Item[] {
  const first: Item[] = [];
  for (const item of items) if (first.push(item) === KEPT_MEMBERS) break;
  return first;
}

function textOfBuilder(builder: Copy): string {
  const [characters, count] = [fieldOf(builder, "value"), Number(fieldOf(builder, "count"))];
  if (!(characters instanceof Copy)) return "";
  const length = Math.min(count, KEPT_CHARACTERS);
  const codes = Array.from({ length }, (_, index) => Number(characters.cells[index]));
  return String.fromCharCode(...codes) + (count > length ? "…" : "");
}
