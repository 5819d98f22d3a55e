/** A file that the reader has offered. It is read only if it is wanted, and within the limits. */
export interface Entry {
  /** With `/` between folders. */
  path: string;
  /** In bytes. */
  size: number;
  read: () => Uint8Array | Promise<Uint8Array>;
}
