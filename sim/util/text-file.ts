import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';

const MIB = 1024 * 1024;

/** The text of a file that the user gave. The limit counts what is read, because a pipe or a device has no size. */
export async function readText(file: string, limitInMib: number): Promise<string> {
  const limit = limitInMib * MIB;
  // `end` is inclusive, so a file over the limit gives one byte too many.
  const bytes = await buffer(createReadStream(file, { end: limit })).catch(({ code }: NodeJS.ErrnoException) => {
    if (code === 'ENOENT') throw new Error(`There is no file ${file}.`);
    throw new Error(`${file} cannot be read (${code}).`);
  });
  if (bytes.length > limit) {
    throw new Error(`${file} is over the limit of ${limitInMib} MiB. Check that it is the right file.`);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file} is not UTF-8 text. Save it as UTF-8.`);
  }
}
