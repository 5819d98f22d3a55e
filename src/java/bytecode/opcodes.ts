/**
 * The instruction set. Unless a comment says otherwise, `a` to `d` are registers. The numbers
 * are written out because a `switch` becomes a jump table only if its cases are dense literals.
 */
export const Op = {
  /** Does nothing. It marks a place, and the assembler takes it out where it can. */
  Label: 0,
  /** a = b */
  Move: 1,
  /** a = b, and then c = d */
  MoveTwo: 2,
  /** a = operand */
  Constant: 3,
  /** a = the interned string of operand */
  Text: 4,

  // a = b and c, combined.
  AddInt: 5,
  SubtractInt: 6,
  MultiplyInt: 7,
  DivideInt: 8,
  RemainderInt: 9,
  And: 10,
  Or: 11,
  Xor: 12,
  ShiftLeft: 13,
  ShiftRight: 14,
  ShiftUnsigned: 15,
  AddLong: 16,
  SubtractLong: 17,
  MultiplyLong: 18,
  DivideLong: 19,
  RemainderLong: 20,
  AddDouble: 21,
  SubtractDouble: 22,
  MultiplyDouble: 23,
  DivideDouble: 24,

  // The same for ints, where c is the number itself.
  AddConstant: 25,
  MultiplyConstant: 26,
  DivideConstant: 27,
  RemainderConstant: 28,
  AndConstant: 29,
  ShiftLeftConstant: 30,
  ShiftRightConstant: 31,
  ShiftUnsignedConstant: 32,

  // Other operators and conversions.
  /** a = b */
  IntToLong: 33,
  /** a = operand(b, c) */
  Apply: 34,

  // Go to target if a and b compare so.
  IfEqual: 35,
  IfLess: 36,
  IfEqualLong: 37,
  IfLessLong: 38,
  IfEqualDouble: 39,
  IfLessDouble: 40,
  IfAtMostDouble: 41,
  IfSame: 42,

  // The same for ints, where b is the number itself.
  IfEqualConstant: 43,
  IfLessConstant: 44,
  IfGreaterConstant: 45,

  // Other branches.
  /** Go to target if a < b.length. */
  IfLessThanLength: 46,
  IfNull: 47,
  /** Go to target if a is of the type operand. */
  IfInstance: 48,
  /** Go to where the map in operand sends the int or the string in a, if it sends it anywhere. */
  Switch: 49,

  // Objects. A field is given by its slot, c, and its symbol, operand.
  /** a = b.field */
  GetField: 50,
  /** b.field = a */
  SetField: 51,
  /** a = field */
  GetStatic: 52,
  /** field = a */
  SetStatic: 53,
  /** a = an object of the type operand */
  New: 54,
  /** a = b, which is narrower than a long, in a box of the type operand */
  Box: 55,
  /** Throws unless a is null or of the type operand. */
  Cast: 56,

  // a = b[c + d], where d is the number itself. Each kind of array has its own instruction, so that
  // the JavaScript engine sees only that kind there.
  LoadReference: 57,
  LoadInt: 58,
  LoadChar: 59,
  LoadBoolean: 60,
  LoadDouble: 61,
  LoadOther: 62,

  // b[c + d] = a
  StoreReference: 63,
  StoreInt: 64,
  StoreChar: 65,
  StoreBoolean: 66,
  StoreDouble: 67,
  StoreOther: 68,

  // Lengths and characters.
  /** a = b.length */
  Length: 69,
  /** a = b.length() */
  StringLength: 70,
  /** a = b.charAt(c) */
  CharAt: 71,

  // a = a call of the method operand, whose registers begin at b with its arguments.
  Call: 72,
  CallVirtual: 73,

  /** Returns a. */
  Return: 74,
  ReturnVoid: 75,

  // The interpreter's loop leaves the rest to `execute.ts`.
  /** a = the native method operand, given the first c registers */
  Native: 76,
  /** a = the parts in operand, whose values begin at b */
  Concatenate: 77,
  /** a = an array of the type operand, whose c lengths begin at b */
  NewArray: 78,
  /** a = an object for the lambda operand, whose c captures begin at b */
  NewLambda: 79,
  /** a = b, a long, a float or a double, in a box of the type operand */
  BoxWide: 80,
  /** a = the `Class` of the type operand */
  ClassObject: 81,
  /** Throws a. If b is 1, it was only held up by a `finally` or a resource. */
  Throw: 82,
  /** Stops the machine with the message in operand. */
  Fail: 83,

  // As SetField, SetStatic and a store, but the tracer is told.
  WatchedSetField: 84,
  WatchedSetStatic: 85,
  WatchedStore: 86,

  /** Tells the tracer of the step in operand. */
  Report: 87,

  // Only in stubs.
  /** Initializes the class operand, unless that has begun. */
  Initialize: 88,
  /** The class operand is ready. The caller's instruction runs again. */
  EndInitializing: 89,
  /** The class operand can never be used, because of the exception a. */
  FailInitializing: 90,
  /** Nothing caught a. What is now printed to standard error is its trace. */
  Uncaught: 91,
  /** The call that was started is over, with the result a if b is 1. */
  Halt: 92,
} as const;

export type Op = typeof Op;
