// What java.util.Arrays cannot write once for every type of element.
import { JavaException, type Natives } from "../native.ts";
import { JavaArray } from "../values.ts";

export const ARRAYS: Natives[string] = {
  newArrayLike(context, array: JavaArray, length: number) {
    if (length < 0) throw new JavaException("java.lang.NegativeArraySizeException", `${length}`);
    return context.newArray(array.type, length);
  },

  // A typed array sorts as Java does, with -0.0 before 0.0 and NaN last.
  sortNumbers(context, array: JavaArray, from: number, to: number) {
    const sorted = new JavaArray(array.type, array.elements.slice(from, to).sort());
    context.spend(sorted.length * Math.ceil(Math.log2(sorted.length + 1)));
    context.copyElements(sorted, 0, array, from, sorted.length);
  },

  firstDifference(context, a: JavaArray, b: JavaArray) {
    const shared = Math.min(a.length, b.length);
    let index = 0;
    while (index < shared && Object.is(a.elements[index], b.elements[index])) index++;
    context.spend(index);
    return index === shared && a.length === b.length ? -1 : index;
  },
};
