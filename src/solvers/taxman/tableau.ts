import { BitMatrix, flipBit, fullBitset } from "./bit-matrix.ts";
import { pickOf, selfClaim, taxClaim, type Claims } from "./claims.ts";
import type { Trail } from "./trail.ts";

interface Cell {
  row: number;
  pick: number;
}

/**
 * One of the two matroids: the claims in every other layer, as vectors over GF(2), with a column
 * for each pick. Each member owns a row and the other rows are spare. Elimination keeps a member's
 * column down to its own row, so any other column shows the members that it depends on.
 */
export class Tableau {
  /** The same bits twice, so that rows and columns are both quick to read. */
  private readonly rows: BitMatrix;
  private readonly columns: BitMatrix;
  private readonly ownerOf: Int32Array;
  private readonly rowOf: Int32Array;
  private readonly spareRows: Int32Array;
  /** The rows and columns of settled picks are neither read nor updated. */
  private readonly openRows: Int32Array;
  private readonly openColumns: Int32Array;
  private readonly rowList: Int32Array;
  private readonly columnList: Int32Array;
  private readonly trail: Trail;

  constructor(claims: Claims, parity: 0 | 1, trail: Trail) {
    const { height, cells } = layOut(claims, parity);
    const width = claims.n + 1;
    this.rows = new BitMatrix(height, width);
    this.columns = new BitMatrix(width, height);
    for (const { row, pick } of cells) {
      this.rows.set(row, pick);
      this.columns.set(pick, row);
    }
    this.ownerOf = new Int32Array(height);
    this.rowOf = new Int32Array(width);
    this.spareRows = fullBitset(height);
    this.openRows = fullBitset(height);
    this.openColumns = fullBitset(width);
    this.rowList = new Int32Array(height);
    this.columnList = new Int32Array(width);
    this.trail = trail;
  }

  /** Whether an outsider is independent of the members. */
  hasRoomFor(outsider: number): boolean {
    return this.columns.first(outsider, this.spareRows) >= 0;
  }

  /** Lists the members that an outsider with no room could replace, and returns how many. */
  listReplaceable(outsider: number, found: Int32Array): number {
    const count = this.columns.list(outsider, this.openRows, found);
    for (let at = 0; at < count; at++) found[at] = this.ownerOf[found[at] as number] as number;
    return count;
  }

  /** Lists the picks that could replace a member, itself included, and returns how many. */
  listReplacements(member: number, found: Int32Array): number {
    return this.rows.list(this.rowOf[member] as number, this.openColumns, found);
  }

  remove(member: number): void {
    flipBit(this.trail, this.spareRows, this.rowOf[member] as number);
  }

  /** Gives a spare row to an outsider that has room, and pivots on it. */
  add(outsider: number): void {
    const { trail, rows, columns, openRows, openColumns, rowList, columnList } = this;
    const row = columns.first(outsider, this.spareRows);
    flipBit(trail, this.spareRows, row);
    trail.write(this.ownerOf, row, outsider);
    trail.write(this.rowOf, outsider, row);

    // The pivot row must not be added to itself, so it is closed meanwhile.
    flipBit(trail, openRows, row);
    const rowCount = columns.list(outsider, openRows, rowList);
    if (rowCount > 0) {
      rows.addLine(trail, row, openColumns, rowList, rowCount);
      const columnCount = rows.list(row, openColumns, columnList);
      columns.addLine(trail, outsider, openRows, columnList, columnCount);
    }
    flipBit(trail, openRows, row);
  }

  closeRowOf(member: number): void {
    flipBit(this.trail, this.openRows, this.rowOf[member] as number);
  }

  closeColumnOf(pick: number): void {
    flipBit(this.trail, this.openColumns, pick);
  }
}

/** Gives each claimed number a row, layer by layer, so that a column's bits lie close together. */
function layOut(claims: Claims, parity: 0 | 1): { height: number; cells: Cell[] } {
  const layerOf = (claim: number): number => claims.layer[claim] as number;
  const vectors = claims.picks
    .map((pick) => (layerOf(taxClaim(pick)) % 2 === parity ? taxClaim(pick) : selfClaim(pick)))
    .sort((a, b) => layerOf(a) - layerOf(b));
  const rowOf = new Map<number, number>();
  const cells: Cell[] = [];
  for (const claim of vectors) {
    for (const number of claims.numbersOf(claim)) {
      const row = rowOf.get(number) ?? rowOf.size;
      rowOf.set(number, row);
      cells.push({ row, pick: pickOf(claim) });
    }
  }
  return { height: rowOf.size, cells };
}
