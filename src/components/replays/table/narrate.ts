import { GUARD, MAX_AVERAGE, MAX_LOAD } from "../../../engine/hashing/hash-table.ts";
import { withCommas } from "../../../engine/integers.ts";
import { count, shorten } from "../../../engine/wording.ts";
import { say, term, type Sentence, type Term } from "../../../engine/sentence.ts";
import type { Probe } from "./frames.ts";
import type { TablePicture } from "../../views/chains/model.ts";
import { division } from "../../views/chains/ratios.ts";
import type { NumberedStep } from "./recorder.ts";

const bucket = (index: number | undefined) => term(index ?? "", "bucket");

function nameOf(picture: TablePicture, id: number | undefined): Term {
  const { name, tone } = picture.item(id ?? 0);
  return term(shorten(name, 20), tone);
}

function remainder(hash: number, capacity: number): Term {
  return term(hash < 0 ? `Math.abs(${hash} % ${capacity})` : `${hash} % ${capacity}`);
}

/** What a step did, given the picture just after it. */
export function narrateTable(step: NumberedStep, picture: TablePicture): Sentence {
  const { probe, array } = picture;
  if (!probe || probe.purpose === "move") return narrateGrowth(step, picture);
  const key = nameOf(picture, probe.item);
  const chain = array.chain(probe.index ?? 0);
  const effort = count(probe.compared, "comparison");

  switch (step.kind) {
    case "table.add":
      return say`Add ${key}. Which bucket does it belong in?`;
    case "table.get":
      return say`Find ${key}. If it is here at all, there is only one bucket it can be in.`;
    case "table.remove":
      return say`Remove ${key}. First find its bucket.`;
    case "table.hash":
      return key.text === String(step.hash)
        ? say`An integer is its own hash code: ${term(step.hash, "hash")}.`
        : say`The hash code of ${key} is ${term(step.hash, "hash")}.`;
    case "table.index": {
      const contents = chain.length === 0 ? "is empty" : `holds ${count(chain.length, "item")}`;
      return say`${remainder(probe.hash ?? 0, array.capacity)} is ${bucket(step.index)}, and that bucket ${contents}.`;
    }
    case "list.compare":
    case "list.compare-to-remove": {
      if (step.times > 1)
        return say`${key} is compared with ${withCommas(step.times)} more items, and equals none.`;
      const other = nameOf(picture, step.item);
      const onward = probe.compared < chain.length ? "Follow the arrow." : "The chain ends here.";
      // Keys that read the same are unequal only when their class lacks an equals.
      const isLookalike = picture.item(step.item).name === picture.item(probe.item).name;
      const no = isLookalike ? "No: Java’s own equals sees two objects." : "No.";
      return say`Does ${key} equal ${other}? ${step.equal ? "Yes." : `${no} ${onward}`}`;
    }
    case "table.duplicate":
      return say`An item equal to ${key} is already here, and a set holds no duplicates. Nothing changes.`;
    case "table.store":
      return chain.length === 1
        ? say`${key} starts a chain in bucket ${bucket(probe.index)}.`
        : say`A collision: ${key} joins the end of the chain in bucket ${bucket(probe.index)}.`;
    case "table.answer":
      return step.found
        ? say`Found ${nameOf(picture, probe.match)}, after ${effort}.`
        : say`${key} was not found, after ${effort}.`;
    case "map.read":
      return step.found
        ? say`The table handed back its own pair, ${nameOf(picture, probe.match)}. The value is read from that one.`
        : say`With no stored pair, there is no value to return.`;
    case "map.update":
      return say`The value of the stored pair is replaced. Its key is the same, so it stays where it is.`;
    case "table.absent":
      return say`${key} is not in the table, so there is nothing to remove.`;
    case "table.unlink":
      return say`The item equal to ${key} is unlinked from its chain. The capacity stays the same.`;
    default:
      return narrateGrowth(step, picture);
  }
}

function narrateGrowth(step: NumberedStep, picture: TablePicture): Sentence {
  const { array } = picture;
  const average = term(division(array.size, array.inUse, MAX_AVERAGE));
  switch (step.kind) {
    case "table.measure":
      return step.crowded
        ? say`The average chain is ${average}. That is above ${MAX_AVERAGE}, so the table must grow.`
        : say`The average chain is ${average}. That is not above ${MAX_AVERAGE}, so the table stays as it is.`;
    case "tuned.measure":
      return narrateLoad(picture, step.crowded);
    case "tuned.size":
      return say`The new capacity is ${term(`2 × ${array.capacity}${step.capacity % 2 ? " + 1" : ""}`)}, which is ${bucket(step.capacity)}.`;
    case "key.change":
      return say`The stored key is changed to ${nameOf(picture, step.item)}. The table is not told, so the key stays in its old bucket.`;
    case "table.guard":
      return say`Growth is skipped. There are over ${withCommas(GUARD.capacity)} buckets, and over ${GUARD.bucketsPerItem} for each item: more would not help.`;
    case "table.double":
      return say`The new capacity must be a prime above 2 × ${array.capacity}, so the search starts at ${bucket(step.least)}.`;
    case "prime.reject":
      return say`${step.candidate} is ${step.factor} × ${step.candidate / step.factor}, which is not prime. Try the next number.`;
    case "prime.accept":
      return say`${bucket(step.candidate)} is prime. That is the new capacity.`;
    case "rehash.refuse":
      return say`Refused: the load would be ${term(division(array.size, step.capacity, MAX_LOAD))}, which is above ${MAX_LOAD}. Nothing changes.`;
    case "rehash.allocate":
      return say`Make an empty array of ${bucket(step.capacity)} buckets. A bucket depends on the capacity, so every item must be placed again.`;
    case "rehash.move":
      return narrateMove(picture, picture.probe as Probe);
    default: {
      const isStillCrowded =
        picture.settings.trigger === "average" && array.size / array.inUse > MAX_AVERAGE;
      const note = isStillCrowded
        ? " That is still too long, but an add rehashes only once."
        : " The old array is garbage.";
      return say`With ${bucket(array.capacity)} buckets, the average chain is ${average}.${note}`;
    }
  }
}

function narrateLoad({ array, settings }: TablePicture, crowded: boolean): Sentence {
  if (settings.trigger === "never") return say`The add is done. This table is set never to grow.`;
  const load = term(division(array.size, array.capacity, settings.maxLoad));
  return crowded
    ? say`The load is ${load}. That is above ${settings.maxLoad}, so the table must grow.`
    : say`The load is ${load}. That is not above ${settings.maxLoad}, so the table stays as it is.`;
}

function narrateMove(picture: TablePicture, { item, hash = 0, index, from }: Probe): Sentence {
  const sum = say`${remainder(hash, picture.array.capacity)} is ${bucket(index)}`;
  return index === from
    ? say`${sum}, so ${nameOf(picture, item)} gets the same bucket number as before.`
    : say`${sum}, so ${nameOf(picture, item)} moves from bucket ${bucket(from)} to bucket ${bucket(index)}.`;
}
