// A project of six files and about 1,000 lines.

const PARTS = ["A", "B", "C", "D", "E"];

/** A class of about 200 lines. */
export function partOf(name) {
  const methods = Array.from(
    { length: 20 },
    (_, index) => `  int count${index}(List<String> words) {
    Map<String, Integer> seen = new HashMap<>();
    for (String word : words) {
      if (word.length() > ${index % 4}) {
        seen.put(word, seen.getOrDefault(word, 0) + 1);
      }
    }
    return seen.size() + ${index === 0 ? 0 : `count${index - 1}(words)`};
  }
`,
  );
  return `import java.util.*;\n\npublic class ${name} {\n${methods.join("\n")}}\n`;
}

export const mainOf = (body) =>
  `public class Main {\n  public static void main(String[] args) {\n${body}\n  }\n}\n`;

export function countingMain(edit) {
  const counts = PARTS.map((name) => `new ${name}().count19(java.util.List.of("one", "two"))`);
  return mainOf(`System.out.println("edit ${edit}.");\nSystem.out.println(${counts.join(" + ")});`);
}

/** Each class's name and text. */
export const PROJECT = [["Main", countingMain(0)], ...PARTS.map((name) => [name, partOf(name)])];
