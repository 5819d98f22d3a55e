/**
 * A copy with twice the room. The solver's growing lists are typed arrays because plain ones
 * outlive garbage collections, which makes V8 swell its heap over a long run of solves.
 */
export function doubled(array: Int32Array): Int32Array {
  const larger = new Int32Array(2 * array.length);
  larger.set(array);
  return larger;
}
