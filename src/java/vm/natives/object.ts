import { JavaException, type Natives } from "../native.ts";
import { JavaString, type Reference } from "../values.ts";

export const OBJECT: Natives[string] = {
  getClass: (context, self: Reference) => context.classObjectOf(self.type),
  hashCode: (context, self: Reference) => context.identityHash(self),

  clone(context, self: Reference) {
    const cloneable = context.classNamed("java.lang.Cloneable");
    if (self instanceof JavaString || !context.isSubtype(self.type, cloneable)) {
      throw new JavaException("java.lang.CloneNotSupportedException", self.type.name);
    }
    return context.clone(self);
  },
};
