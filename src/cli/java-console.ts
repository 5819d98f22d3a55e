type Stream = "out" | "err";

/** Standard input and output for a Java program. Output is gathered, since each write is slow. */
export class JavaConsole {
  private pending: { stream: Stream; text: string }[] = [];
  private input: AsyncIterator<string, undefined> | undefined;

  print(text: string, stream: Stream): void {
    const last = this.pending.at(-1);
    if (last?.stream === stream) last.text += text;
    else this.pending.push({ stream, text });
  }

  async flush(): Promise<void> {
    for (const { stream, text } of this.pending.splice(0)) {
      const sink = stream === "out" ? process.stdout : process.stderr;
      await new Promise((resolve) => sink.write(text, resolve));
    }
  }

  /** Some whole lines, or the unfinished last one, or nothing at the end of the input. */
  async read(): Promise<string | undefined> {
    this.input ??= wholeLines(process.stdin.setEncoding("utf8"));
    return (await this.input.next()).value;
  }

  /** An open pipe or terminal would keep the process waiting. */
  close(): void {
    if (this.input) process.stdin.destroy();
  }
}

async function* wholeLines(chunks: AsyncIterable<string>): AsyncGenerator<string, undefined> {
  let rest = "";
  for await (const chunk of chunks) {
    const end = chunk.lastIndexOf("\n") + 1;
    if (end > 0) yield rest + chunk.slice(0, end);
    rest = end > 0 ? chunk.slice(end) : rest + chunk;
  }
  if (rest !== "") yield rest;
}
