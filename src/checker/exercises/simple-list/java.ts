import { print, type JavaExercise } from "../../java-exercise.ts";
import { driver, type ListOperation } from "./driver.ts";

const WALK = `for (Object item : list) ${print("item")}`;

/** The readings for which the iterator is to blame, whatever the last operation was. */
const WALKS: Record<string, string[]> = {
  "items again": [WALK, WALK],
  "two iterators": [
    "java.util.Iterator<Integer> first = list.iterator(), second = list.iterator();",
    `while (first.hasNext()) ${print("first.next()")}`,
    print("second.hasNext()"),
  ],
};

export const java: JavaExercise<ListOperation> = {
  className: "SimpleList",
  given: [],
  driver,
  write: ({ operations }, reading) => [
    "SimpleList<Integer> list = new SimpleList<>();",
    ...operations.map(({ method, item }) =>
      method === "add" ? `list.add(${item});` : print(`list.remove(${item})`),
    ),
    ...(reading ? (WALKS[reading] ?? []) : [print("list.size()"), WALK]),
  ],
};
