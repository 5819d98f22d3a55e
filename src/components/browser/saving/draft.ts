import { Stored } from "../storage.ts";
import { formOneKeys, readSaved } from "./read-saved.ts";
import { checkSaved, combine, FORM_VERSION } from "./saved.ts";
import type { Result, Saved, Version } from "./saved.ts";

/** Changes that storage has not taken yet. */
interface Unsaved extends Saved {
  removed: string[];
}

/**
 * One page's hold on a piece of saved work. It writes over only the version that the reader went on
 * from in this page. Anything else that it finds in storage is kept.
 */
export class Draft {
  /** Called after each attempt to save. */
  onSave: () => void = () => undefined;
  private readonly name: string;
  /** The version that this page shows. */
  private own: Version | undefined;
  private unsaved: Unsaved | undefined;

  constructor(name: string) {
    this.name = name;
  }

  get isSaved(): boolean {
    return this.unsaved === undefined;
  }

  /** The version that was last worked on, in any tab. */
  get newest(): Version | undefined {
    return this.merged().versions[0];
  }

  /** The versions to offer the reader, newest first. */
  get others(): Version[] {
    return this.merged().versions.filter(
      ({ text, isSample }) => text !== this.own?.text && !isSample,
    );
  }

  /** Saves a change to the work that this page shows. */
  edit(version: Version): void {
    const { own } = this;
    this.own = version;
    if (version.text !== own?.text) this.change({ versions: [stamped(version)] }, own?.text);
  }

  /** Turns to other work, and keeps what this page showed. */
  replace(version: Version): void {
    const { own } = this;
    const { versions } = this.merged();
    // Another tab may have gone on from this page's version, and so written over it.
    const lost =
      own && !own.isSample && !versions.some(({ text }) => text === own.text) ? [stamped(own)] : [];
    this.own = version;
    if (version.text === versions[0]?.text && lost.length === 0) this.onSave();
    else this.change({ versions: [stamped(version), ...lost] });
  }

  /** Takes up a later stage of the same work, which another tab has saved. */
  follow(version: Version): void {
    this.own = version;
  }

  discard({ text }: Version): void {
    this.change({ versions: [] }, text);
  }

  /** Undoes `discard`. */
  restore(version: Version): void {
    const { newest } = this;
    this.change({ versions: newest ? [newest, version] : [version] });
  }

  noteResult({ passed, score }: Result): void {
    this.change({ versions: [], result: { passed, score } });
  }

  /** Tries again to store whatever storage has refused. */
  flush(): void {
    if (this.unsaved && new Stored(this.name, FORM_VERSION, checkSaved).write(this.merged())) {
      this.unsaved = undefined;
      for (const key of formOneKeys(this.name)) localStorage.removeItem(key);
    }
    this.onSave();
  }

  private change(added: Saved, removedText?: string): void {
    const { removed = [], ...earlier } = this.unsaved ?? { versions: [] };
    const isStored = readSaved(this.name).versions.some(({ text }) => text === removedText);
    this.unsaved = {
      ...combine(added, without(earlier, [removedText])),
      removed: isStored ? [...removed, removedText as string] : removed,
    };
    this.flush();
  }

  /** Storage is read each time, because another tab may have written. */
  private merged(): Saved {
    return combine(this.unsaved, without(readSaved(this.name), this.unsaved?.removed ?? []));
  }
}

function stamped(version: Version): Version {
  return { savedAt: Date.now(), ...version };
}

function without(saved: Saved, texts: (string | undefined)[]): Saved {
  return { ...saved, versions: saved.versions.filter(({ text }) => !texts.includes(text)) };
}
