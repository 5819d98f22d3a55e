export interface Place {
  path: string;
  line: number;
}

/** Why a call of the student's Java gave no answer. */
export class JavaFault extends Error {
  readonly kind: "exception" | "endless" | "exit" | "missing";
  /** The simple name of the exception's class. */
  readonly exception: string | undefined;
  /** That name with the exception's own message. */
  readonly thrown: string | undefined;
  /** The innermost line of the student's own code. */
  readonly place: Place | undefined;

  /** `message` completes "The call …". */
  constructor(
    kind: JavaFault["kind"],
    message: string,
    place?: Place,
    exception?: string,
    thrown?: string,
  ) {
    super(message);
    this.kind = kind;
    this.place = place;
    this.exception = exception;
    this.thrown = thrown;
  }
}
