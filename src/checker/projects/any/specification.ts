import type { Snapshot } from "../../../java/trace/snapshot.ts";
import type { Trial } from "../../driver.ts";
import type { Term } from "../../runners/java/terms.ts";
import type { Call } from "../calls.ts";
import { plainPicture } from "../plain-picture.ts";
import type { Specification } from "../specification.ts";
import { PlainModel } from "./model.ts";
import { methodOf, operandOf, type Reading } from "./reading.ts";
import { isChange } from "./roles.ts";

const constructionOf = ({ size: [choice = 1] }: Trial<Call>, { constructions }: Reading) =>
  constructions[choice - 1];

function create(trial: Trial<Call>, reading: Reading): [string, Term] {
  const { symbol, itemType, items, values } = reading.shape;
  const areWords =
    items === "strings" ||
    trial.operations.some((call) => typeof operandOf(call, "item") === "string");
  const types = symbol.typeParameters.map((variable) =>
    (variable === itemType ? areWords : values !== "numbers") ? "String" : "Integer",
  );
  const type = types.length > 0 ? `${symbol.name}<${types.join(", ")}>` : symbol.name;
  return [
    type,
    { new: type.replace(/<.*/, "<>"), with: constructionOf(trial, reading)?.args ?? [] },
  ];
}

const modelFor = (trial: Trial<Call>, reading: Reading) =>
  new PlainModel(reading, constructionOf(trial, reading)?.limit);

/** Enough to play a trial on the class, as it is read. */
export function specificationOf(reading: Reading): Specification {
  return {
    className: reading.shape.symbol.name,
    variable: reading.shape.kind,
    create: (trial) => create(trial, reading),
    model: (trial) => modelFor(trial, reading),
    isMutator: (call) => isChange(methodOf(call).role),
    trials: () => [],
    diagnose: () => undefined,
    tried: [],
    notTried: [],
  };
}

export function entriesAfter(trial: Trial<Call>, reading: Reading): PlainModel["entries"] {
  const model = modelFor(trial, reading);
  for (const call of trial.operations) model.expect(call);
  return model.entries;
}

export function drawExpected(trial: Trial<Call>, reading: Reading): Snapshot {
  const { kind, symbol } = reading.shape;
  const entries = entriesAfter(trial, reading);
  const named = { variable: kind, type: symbol.name };
  return plainPicture("main", [
    kind === "map"
      ? { ...named, shape: kind, entries: entries.map(({ item, value }) => [item, value]) }
      : { ...named, shape: kind, items: entries.map(({ item }) => item) },
  ]);
}
