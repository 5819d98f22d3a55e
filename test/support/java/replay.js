import { expect } from "vitest";

/**
 * Rebuilds a run's final state from its steps alone, as a figure would, and throws on a step that
 * a figure could not draw. `onStep` sees the state after each one.
 */
export function replay(steps, onStep = () => {}) {
  const state = { frames: [new Map()], objects: new Map(), garbage: [], output: "" };
  const { frames, objects, garbage } = state;
  const live = (id) => objects.get(id) ?? expect.fail(`Object ${id} is not on the heap.`);
  const checked = (value) => (value?.type === "reference" && live(value.id), value);
  const create = (id, object) => {
    expect(id).toBe(objects.size + garbage.length + 1);
    objects.set(id, object);
  };

  for (const step of steps) {
    const variables = frames.at(-1);
    switch (step.kind) {
      case "new-set":
        create(step.id, { members: new Set(step.members) });
        break;
      case "new-iterator":
        live(step.set);
        create(step.id, { set: step.set });
        break;
      case "declare":
        expect(variables.has(step.variable.name)).toBe(false);
        variables.set(step.variable.name, checked(step.variable.value));
        break;
      case "assign":
        expect(variables.has(step.name)).toBe(true);
        expect(step.previous).toEqual(variables.get(step.name));
        variables.set(step.name, checked(step.value));
        break;
      case "leave":
        expect(step.names).not.toEqual([]);
        for (const name of step.names) expect(variables.delete(name)).toBe(true);
        break;
      case "call":
        frames.push(new Map(step.parameters.map(({ name, value }) => [name, checked(value)])));
        break;
      case "return":
        checked(step.value);
        frames.pop();
        break;
      case "set": {
        const { kind, member } = step.step;
        const { members } = live(step.receiver);
        if (step.argument) live(step.argument);
        if (kind.endsWith(".create")) create(step.result, { members: new Set() });
        if (step.isCopied) live(step.result).members.add(member);
        if (kind === "insert.add") members.add(member);
        if (kind === "remove.drop") members.delete(member);
        break;
      }
      case "query":
        live(step.receiver);
        step.arguments.forEach(checked);
        break;
      case "compare":
        [step.left, step.right].forEach(checked);
        break;
      case "advance":
        live(live(step.iterator).set);
        break;
      case "discard":
        live(step.id);
        break;
      case "garbage": {
        for (const id of step.ids) expect(objects.delete(id)).toBe(true);
        garbage.push(...step.ids);
        for (const frame of frames) frame.forEach(checked);
        for (const { set } of objects.values()) if (set) live(set);
        break;
      }
      case "print":
        state.output += step.text;
        break;
    }
    onStep(step, state);
  }
  return state;
}
