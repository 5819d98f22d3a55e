// Mechanical changes to a Java file: each alters one operator or constant, or drops one statement.
const SWAPS = [
  [/ == /g, [" != "]],
  [/ != /g, [" == "]],
  [/ < /g, [" <= ", " > "]],
  [/ <= /g, [" < "]],
  [/ > /g, [" >= ", " < "]],
  [/ >= /g, [" > "]],
  [/ \+ /g, [" - "]],
  [/ - /g, [" + "]],
  [/ \* /g, [" + "]],
  [/ \/ /g, [" * "]],
  [/ % /g, [" / "]],
  [/&&/g, ["||"]],
  [/\|\|/g, ["&&"]],
  [/\+\+/g, ["--"]],
  [/--/g, ["++"]],
  [/!(?=[\w(])/g, [""]],
  [/\btrue\b/g, ["false"]],
  [/\bfalse\b/g, ["true"]],
  [/\(double\) /g, [""]],
  [/(?<![\w.])\d+(?![\w.])/g, (number) => [`${Number(number) + 1}`, `(${Number(number) - 1})`]],
  [/\b\d\.\d\b/g, (number) => [1, -1].map((sign) => (Number(number) + sign / 10).toFixed(1))],
  [/(?<=^ {4,}|\) )(?!return\b)[a-z][\w.[\]]*(\(.*\)| = .*|\+\+|--);/gm, [";"]],
  [/(?<=\) )return\b.*;/g, [";"]],
];

/** Each has its text, and a name such as `add: size--;`, which gives the method and the changed line. */
export function mutantsOf(text) {
  const code = text.replace(/\/\*[^]*?\*\/|\/\/.*|"[^"\n]*"/g, (part) => part.replace(/./g, "\0"));
  return SWAPS.flatMap(([pattern, replacements]) =>
    [...code.matchAll(pattern)].flatMap(({ 0: old, index }) => {
      const [before, after] = [text.slice(0, index), text.slice(index + old.length)];
      const [start, end] = [
        /.*$/.exec(before)[0].trimStart(),
        /^.*/.exec(after)[0].replace(/\s*\/\/.*/, ""),
      ];
      const method =
        [...before.matchAll(/^ {2,4}\w[^=;(\n]* (\w+)\(.*\{$/gm)].at(-1)?.[1] ?? "field";
      return (Array.isArray(replacements) ? replacements : replacements(old)).map(
        (replacement) => ({
          name: `${method}: ${start}${replacement}${end}`.trimEnd(),
          text: before + replacement + after,
        }),
      );
    }),
  );
}
