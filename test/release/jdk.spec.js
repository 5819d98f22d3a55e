// The programs that the machine is tested on do the same on a real JDK.
import { findJdk } from "../../scripts/jdk.mjs";
import { behaviourOf, PROGRAMS } from "../support/java/expectations.js";
import { expect, test } from "@playwright/test";
import { output, run } from "./scratch.js";

const jdk = findJdk();

for (const { name, path, mainClass, input, expected } of PROGRAMS) {
  test(`the JDK agrees with the comments in ${name}`, async () => {
    const classes = test.info().outputPath();
    // Without -g, a NullPointerException could not name a local variable.
    await output(jdk.javac, ["-g", "-encoding", "UTF-8", "-d", classes, path], {});
    const args = ["-Dfile.encoding=UTF-8", "-Duser.language=en", "-cp", classes, mainClass];
    const result = await run(jdk.java, args, { input });
    expect(behaviourOf(result), result.stderr).toEqual(expected);
  });
}

test("the list of what the library lacks is up to date", async () => {
  await output(process.execPath, ["scripts/compare-library.mjs", "--check"], {});
});
