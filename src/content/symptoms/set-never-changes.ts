import type { Symptom } from "../../components/site/help/symptom.ts";

export const setNeverChanges: Symptom = {
  slug: "set-never-changes",
  title: "My set never changes",
  summary: "You call a method on a set, but the set has the same members as before.",
  keywords: [
    "set does not change",
    "set doesnt change",
    "set not changing",
    "set wont update",
    "set stays the same",
    "unchanged",
    "does nothing",
  ],
  meaning:
    "Java gives no message. `insert` and `remove` change a set. `union`, `intersection` and `minus` do not: each returns a new set. Your code must keep that new set.",
  causes: [
    {
      title: "The result is not kept",
      see: "After a turn of Taxman, the active numbers are the same as before.",
      why: "`minus` makes a new set with the right members. No variable refers to the new set, so it is lost.",
      tell: "A line calls `union`, `intersection` or `minus`, and has no `=` and no `return`.",
      program: `
        SetOfInt active = SetOfInt.of(1, 2, 3);
        SetOfInt taken = SetOfInt.of(1, 3);
        active.minus(taken);
        System.out.println(active);`,
      step: 10,
      output: "[1, 2, 3]",
      change: "Assign the result to the variable.",
      correction: {
        from: "active.minus(taken);",
        to: "active = active.minus(taken);",
        output: "[2]",
      },
      figure: {
        title: "A discarded result",
        path: "/lessons/generators-and-mutators/#figure-a-discarded-result",
      },
    },
    {
      title: "A method assigns to its parameter",
      see: "The set is right inside your method. After the method returns, the set is as it was before.",
      why: "A parameter is a separate variable. Assigning to it does not change the variable that the caller gave.",
      tell: "The name before `=` is one of the method's parameters.",
      program: `
        class Game {
          static void earn(SetOfInt set, int n) {
            set = set.union(SetOfInt.of(n));
          }
        }

        SetOfInt income = SetOfInt.of(5);
        Game.earn(income, 4);
        System.out.println(income);`,
      step: 9,
      output: "[5]",
      change:
        "Change the set itself, with `insert` or `remove`. You can also return the new set, and let the caller assign it.",
      correction: {
        from: "set = set.union(SetOfInt.of(n));",
        to: "set.insert(n);",
        output: "[4, 5]",
      },
      figure: {
        title: "A parameter is an alias",
        path: "/lessons/references/#figure-a-parameter-is-an-alias",
      },
    },
    {
      title: "A new variable hides the field",
      see: "A method assigns to the set, but the other methods still see the old set.",
      why: "A type before a name makes a new local variable. The method fills that variable, and the field with the same name does not change.",
      tell: "Inside a method, `SetOfInt` is written before the name of one of your fields.",
      program: `
        class Game {
          SetOfInt active = new SetOfInt();

          void start() {
            SetOfInt active = SetOfInt.of(1, 2, 3);
          }
        }

        Game game = new Game();
        game.start();
        System.out.println(game.active);`,
      step: 7,
      output: "[]",
      change: "Leave out the type, so that the line assigns to the field.",
      correction: {
        from: "SetOfInt active = SetOfInt.of(1, 2, 3);",
        to: "active = SetOfInt.of(1, 2, 3);",
        output: "[1, 2, 3]",
      },
      figure: { title: "A turn on the heap", path: "/lessons/taxman/#figure-a-turn-on-the-heap" },
    },
  ],
};
