// Snapshots of memory written by hand, for the tests of the memory view.

/** Builds one snapshot. A value is null, a number, a string, or an object that this has made. */
export class Memory {
  objects = [];
  frames = [];
  statics = [];

  /** `fields` is like `{ "int item": 4, "Node next": null }`. */
  object(type, fields) {
    const object = this.add({ type, shape: "object" });
    return Object.assign(object, { fields: slotsOf(object.id, fields) });
  }

  array(type, values, length = values.length) {
    const array = this.add({ type, shape: "array", length });
    const elements = Object.entries(values).map(([index, value]) =>
      slotOf(array.id, type.slice(0, -2), index, value),
    );
    return Object.assign(array, { elements });
  }

  collection(type, shape, items, size = items.length) {
    const contents =
      shape === "map"
        ? { entries: items.map((entry) => entry.map(valueOf)) }
        : { items: items.map(valueOf) };
    return this.add({ type, shape, size, canOpen: type !== "SetOfInt", ...contents });
  }

  add(object) {
    this.objects.push({ id: this.objects.length + 1, ...object });
    return this.objects.at(-1);
  }

  /** Nodes that are linked by `next`, and by `back` if it is given. */
  chain(items, { type = "Node", next = "next", back } = {}) {
    const nodes = items.map((item) =>
      this.object(type, {
        "T item": item,
        [`${type} ${next}`]: null,
        ...(back && { [`${type} ${back}`]: null }),
      }),
    );
    nodes.slice(1).forEach((node, index) => {
      set(nodes[index], next, node);
      if (back) set(node, back, nodes[index]);
    });
    return nodes;
  }

  /** A binary search tree, whose root is the first node. */
  tree(keys, { type = "Node", left = "left", right = "right", parent } = {}) {
    const links = [left, right, ...(parent ? [parent] : [])];
    const empty = Object.fromEntries(links.map((name) => [`${type} ${name}`, null]));
    const nodes = keys.map((key) => this.object(type, { "int key": key, ...empty }));
    nodes.slice(1).forEach((node, index) => {
      for (let at = nodes[0]; at !== node;) {
        const side = keys[index + 1] < keys[nodes.indexOf(at)] ? left : right;
        if (slotIn(at, side).value.kind === "null") {
          set(at, side, node);
          if (parent) set(node, parent, at);
        }
        at = this.objects[slotIn(at, side).value.id - 1];
      }
    });
    return nodes;
  }

  call(method, variables) {
    const key = `call${this.frames.length}`;
    this.frames.push({ key, method, variables: slotsOf(key, variables) });
    return this;
  }

  static(className, fields) {
    this.statics.push({ className, fields: slotsOf(className, fields) });
    return this;
  }

  snapshot(more = {}) {
    const { frames, statics, objects } = this;
    return structuredClone({ frames, statics, objects, changed: [], ...more });
  }
}

export function slotIn(object, name) {
  return (object.fields ?? object.elements).find((slot) => slot.name === String(name));
}

/** Assigns to a field or an element, and gives its key. */
export function set(object, name, value) {
  return Object.assign(slotIn(object, name), { value: valueOf(value) }).key;
}

function slotsOf(owner, declarations) {
  return Object.entries(declarations).map(([declaration, value]) => {
    const [, type, name] = /(.*) (.*)/.exec(declaration);
    return slotOf(owner, type, name, value);
  });
}

function slotOf(owner, type, name, value) {
  return { key: `${owner}.${name}`, name, type, value: valueOf(value) };
}

function valueOf(value) {
  if (value === undefined) return undefined;
  if (value === null) return { kind: "null" };
  if (typeof value === "object") return { kind: "reference", id: value.id };
  return { kind: typeof value === "string" ? "inline" : "primitive", text: JSON.stringify(value) };
}
