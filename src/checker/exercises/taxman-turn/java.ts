import { print, type JavaExercise } from "../../java-exercise.ts";
import { driver } from "./driver.ts";

export const java: JavaExercise<number> = {
  className: "Taxman",
  given: ["SetOfInt"],
  driver,
  write: ({ size, operations }) => [
    `Taxman game = new Taxman(${size.join()});`,
    ...operations.map((k) => print(`game.choose(${k})`)),
  ],
};
