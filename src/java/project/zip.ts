import { unzipSync, type UnzipFileInfo } from "fflate";
import type { Entry } from "./entry.ts";

const LARGEST_ZIP_MB = 100;

/** Lists a zip's files without unpacking any. */
export async function entriesInZip(zip: Entry): Promise<Entry[]> {
  if (zip.size > LARGEST_ZIP_MB * 2 ** 20) {
    throw new RangeError(`${zip.path} is larger than ${LARGEST_ZIP_MB} MB. Zip only the source.`);
  }
  const bytes = await zip.read();
  const damaged = (cause?: unknown) =>
    new RangeError(`${zip.path} cannot be unzipped. It may be damaged, or have a password.`, {
      cause,
    });
  const unzip = (isWanted: (file: UnzipFileInfo, index: number) => boolean) => {
    let index = 0;
    try {
      return Object.values(unzipSync(bytes, { filter: (file) => isWanted(file, index++) }));
    } catch (cause) {
      throw damaged(cause);
    }
  };
  const listed: UnzipFileInfo[] = [];
  unzip((file) => {
    listed.push(file);
    return false;
  });
  return listed.map(({ name, size, originalSize }, index) => ({
    path: withinZip(name),
    size: originalSize,
    read() {
      // Packing adds very little to a file, so its stated size is false.
      if (size > 1.1 * originalSize + 100) throw damaged();
      return unzip((_, other) => other === index)[0] ?? new Uint8Array();
    },
  }));
}

/** Windows may write `\` between folders, and no name may lead out of the zip. */
function withinZip(name: string): string {
  return name.replaceAll("\\", "/").replace(/(?<=^|\/)\.{0,2}\//g, "");
}
