import { withCommas } from "../../../engine/integers.ts";

/** Like "14 ÷ 11 = 1.27", with more places if two would hide which side of `limit` it is on. */
export function division(items: number, buckets: number, limit?: number): string {
  if (buckets === 0) return "0";
  const ratio = items / buckets;
  let places = 2;
  const hides = (edge: number | undefined) =>
    ratio !== edge && Number(ratio.toFixed(places)) === edge;
  while (hides(limit) || hides(0)) places++;
  return `${withCommas(items)} ÷ ${withCommas(buckets)} = ${ratio.toFixed(places)}`;
}
