// What the JDK has and the library may not, so that a correct program is never called wrong.
import { JDK_CLASSES, MISSING_MEMBERS } from "./jdk-names.ts";

function lists(table: Record<string, string>, key: string, name: string): boolean {
  return Object.hasOwn(table, key) && ` ${table[key] ?? ""} `.includes(` ${name} `);
}

/** Any name under `java`, `javax` or `jdk` counts. */
export function isJdkPackage(packageName: string): boolean {
  return /^(java|javax|jdk)\./.test(packageName);
}

/** Exact for the most used packages. In the rest of the JDK, any name with a capital counts. */
export function isJdkClass(packageName: string, name: string): boolean {
  if (Object.hasOwn(JDK_CLASSES, packageName)) return lists(JDK_CLASSES, packageName, name);
  return isJdkPackage(packageName) && /^[A-Z]/.test(name);
}

/**
 * Whether the JDK's class declares or inherits a member of this name, or an overload of one, that
 * the library's class lacks. A constructor is named `<init>`.
 */
export function lacksMember(binaryClassName: string, memberName: string): boolean {
  return [binaryClassName, "java.lang.Object"].some((name) =>
    lists(MISSING_MEMBERS, name, memberName),
  );
}
