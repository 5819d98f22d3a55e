import type { Natives } from "../native.ts";
import { ARRAYS } from "./array-algorithms.ts";
import { BIG_INTEGER } from "./big-integer.ts";
import { CHARACTER } from "./character.ts";
import { CLASS } from "./class.ts";
import { FILE } from "./file.ts";
import { DOUBLE, FLOAT } from "./floating-point.ts";
import { FORMAT_SPECIFIER } from "./format-specifier.ts";
import { INTEGER, LONG } from "./integers.ts";
import { MATH, STRICT_MATH } from "./math.ts";
import { OBJECT } from "./object.ts";
import { PATTERN } from "./pattern.ts";
import { setOfIntNatives } from "./set-of-int.ts";
import { STRING, STRING_BUILDER } from "./string.ts";
import { SYSTEM } from "./system.ts";
import { THROWABLE } from "./throwable.ts";

export const NATIVES: Natives = {
  "java.io.File": FILE,
  "java.lang.AbstractStringBuilder": STRING_BUILDER,
  "java.lang.Character": CHARACTER,
  "java.lang.Class": CLASS,
  "java.lang.Double": DOUBLE,
  "java.lang.Float": FLOAT,
  "java.lang.Integer": INTEGER,
  "java.lang.Long": LONG,
  "java.lang.Math": MATH,
  "java.lang.Object": OBJECT,
  "java.lang.StrictMath": STRICT_MATH,
  "java.lang.String": STRING,
  "java.lang.System": SYSTEM,
  "java.lang.Throwable": THROWABLE,
  "java.math.BigInteger": BIG_INTEGER,
  "java.util.Arrays": ARRAYS,
  "java.util.FormatSpecifier": FORMAT_SPECIFIER,
  "java.util.regex.Pattern": PATTERN,
  ...setOfIntNatives,
};
