import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Claims } from "../../../src/solvers/taxman/claims.ts";
import { ExchangeGraph } from "../../../src/solvers/taxman/exchange-graph.ts";
import { Position } from "../../../src/solvers/taxman/position.ts";
import { Pricer } from "../../../src/solvers/taxman/pricer.ts";
import { Relaxation } from "../../../src/solvers/taxman/relaxation.ts";
import { positions } from "./support.js";

const NO_LIMIT = 10_000;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const early = positions(30, 200, (_, moves) => moves.length === 1);

function ban(relaxation, member) {
  const graph = new ExchangeGraph(relaxation.selection);
  graph.reset(NO_LIMIT);
  return relaxation.ban(graph, member, NO_LIMIT);
}

/** The bound, computed afresh as if some picks were not legal. */
function boundWithout(position, banned) {
  const claims = new Claims(position);
  for (const pick of banned) claims.picks.splice(claims.picks.indexOf(pick), 1);
  return new Relaxation(claims).rootValue;
}

test("a run of bans ends where a fresh start would, and the trail undoes it", async () => {
  const property = fc.property(
    early,
    fc.array(fc.nat(), { maxLength: 6 }),
    ({ n, after }, rolls) => {
      const position = new Position(n, after);
      const relaxation = new Relaxation(new Claims(position));
      const { selection } = relaxation;
      const first = selection.chosen();
      const banned = [];
      let bound = relaxation.rootValue;
      for (const roll of rolls) {
        const chosen = selection.chosen();
        banned.push(chosen[roll % chosen.length]);
        bound -= ban(relaxation, banned.at(-1));
        expect(sum(selection.chosen())).toBe(bound);
        expect(boundWithout(position, banned)).toBe(bound);
      }
      selection.trail.rewind(0);
      expect(selection.chosen()).toEqual(first);
    },
  );
  await fc.assert(property, { numRuns: 40 });
});

test("a member's price is what banning it loses, and one that loses the gap is kept", async () => {
  const property = fc.property(early, fc.integer({ min: 1, max: 200 }), ({ n, after }, gap) => {
    const relaxation = new Relaxation(new Claims(new Position(n, after)));
    const { selection } = relaxation;
    const members = selection.chosen();
    const losses = members.map((member) => {
      const loss = ban(relaxation, member);
      selection.trail.rewind(0);
      return Math.min(loss, gap);
    });
    const pricer = new Pricer(selection);
    pricer.prepare(new ExchangeGraph(selection), gap);
    expect(members.map((member) => pricer.lossOf(member))).toEqual(losses);
    expect(members.map((member) => selection.isOpen(member))).toEqual(
      losses.map((loss) => loss < gap),
    );
  });
  await fc.assert(property, { numRuns: 40 });
});
