/** A module and all that it imports, as one expression whose value is the module's exports. */
declare module "*?bundle" {
  const expression: string;
  export default expression;
}
