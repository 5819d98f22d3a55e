/**
 * The instruction set. Unless a comment says otherwise, `a`, `b` and `c` are registers. The numbers
 * are written out because a `switch` becomes a jump table only if its cases are dense literals.
 */
export const Op = {
  /** Does nothing. It marks a place, and the assembler takes it out where it can. */
  Label: 0,
  /** a = b */
  Move: 1,
  /** a = operand */
  Constant: 2,
  /** a = the interned string of operand */
  Text: 3,

  // a = b and c, combined.
  AddInt: 4,
  SubtractInt: 5,
  MultiplyInt: 6,
  DivideInt: 7,
  RemainderInt: 8,
  And: 9,
  Or: 10,
  Xor: 11,
  ShiftLeft: 12,
  ShiftRight: 13,
  ShiftUnsigned: 14,
  AddLong: 15,
  SubtractLong: 16,
  MultiplyLong: 17,
  DivideLong: 18,
  RemainderLong: 19,
  AddDouble: 20,
  SubtractDouble: 21,
  MultiplyDouble: 22,
  DivideDouble: 23,

  // The same for ints, where c is the number itself.
  AddConstant: 24,
  MultiplyConstant: 25,
  DivideConstant: 26,
  RemainderConstant: 27,
  AndConstant: 28,
  ShiftLeftConstant: 29,
  ShiftRightConstant: 30,
  ShiftUnsignedConstant: 31,

  // Other operators and conversions.
  /** a = b */
  IntToLong: 32,
  /** a = operand(b, c) */
  Apply: 33,

  // Go to target if a and b compare so.
  IfEqual: 34,
  IfLess: 35,
  IfEqualLong: 36,
  IfLessLong: 37,
  IfEqualDouble: 38,
  IfLessDouble: 39,
  IfAtMostDouble: 40,
  IfSame: 41,

  // The same for ints, where b is the number itself.
  IfEqualConstant: 42,
  IfLessConstant: 43,
  IfGreaterConstant: 44,

  // Other branches.
  IfNull: 45,
  /** Go to target if a is of the type operand. */
  IfInstance: 46,
  /** Go to where the map in operand sends the int or the string in a, if it sends it anywhere. */
  Switch: 47,

  // Objects. A field is given by its slot, c, and its symbol, operand.
  /** a = b.field */
  GetField: 48,
  /** b.field = a */
  SetField: 49,
  /** a = field */
  GetStatic: 50,
  /** field = a */
  SetStatic: 51,
  /** a = an object of the type operand */
  New: 52,
  /** a = b, which is narrower than a long, in a box of the type operand */
  Box: 53,
  /** Throws unless a is null or of the type operand. */
  Cast: 54,

  // a = b[c]. Each kind of array has its own, so that the JavaScript engine sees only that kind.
  LoadReference: 55,
  LoadInt: 56,
  LoadChar: 57,
  LoadBoolean: 58,
  LoadDouble: 59,
  LoadOther: 60,

  // b[c] = a
  StoreReference: 61,
  StoreInt: 62,
  StoreChar: 63,
  StoreBoolean: 64,
  StoreDouble: 65,
  StoreOther: 66,

  // Lengths and characters.
  /** a = b.length */
  Length: 67,
  /** a = b.length() */
  StringLength: 68,
  /** a = b.charAt(c) */
  CharAt: 69,

  // a = a call of the method operand, whose registers begin at b with its arguments.
  Call: 70,
  CallVirtual: 71,

  /** Returns a. */
  Return: 72,
  ReturnVoid: 73,

  // The interpreter's loop leaves the rest to `execute.ts`.
  /** a = the native method operand, given the first c registers */
  Native: 74,
  /** a = the parts in operand, whose values begin at b */
  Concatenate: 75,
  /** a = an array of the type operand, whose c lengths begin at b */
  NewArray: 76,
  /** a = an object for the lambda operand, whose c captures begin at b */
  NewLambda: 77,
  /** a = b, a long, a float or a double, in a box of the type operand */
  BoxWide: 78,
  /** a = the `Class` of the type operand */
  ClassObject: 79,
  /** Throws a. If b is 1, it was only held up by a `finally` or a resource. */
  Throw: 80,
  /** Stops the machine with the message in operand. */
  Fail: 81,

  // As SetField, SetStatic and a store, but the tracer is told.
  WatchedSetField: 82,
  WatchedSetStatic: 83,
  WatchedStore: 84,

  /** Tells the tracer of the step in operand. */
  Report: 85,

  // Only in stubs.
  /** Initializes the class operand, unless that has begun. */
  Initialize: 86,
  /** The class operand is ready. The caller's instruction runs again. */
  EndInitializing: 87,
  /** The class operand can never be used, because of the exception a. */
  FailInitializing: 88,
  /** Nothing caught a. What is now printed to standard error is its trace. */
  Uncaught: 89,
  /** The call that was started is over, with the result a if b is 1. */
  Halt: 90,
} as const;

export type Op = typeof Op;
