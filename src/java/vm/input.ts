/** The program's keyboard. It hands over a line at a time. */
export class Input {
  private text = "";
  private position = 0;
  private isEnded = false;

  add(text: string): void {
    this.text = this.text.slice(this.position) + text;
    this.position = 0;
  }

  end(): void {
    this.isEnded = true;
  }

  /** Whether `readLine` can answer without waiting. */
  isReady(): boolean {
    return this.isEnded || this.text.includes("\n", this.position);
  }

  readLine(): string | undefined {
    const { text, position } = this;
    this.position = text.indexOf("\n", position) + 1 || text.length;
    return text.slice(position, this.position) || undefined;
  }
}
