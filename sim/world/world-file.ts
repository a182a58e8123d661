// The two forms of a world's file: the engine's whole database, or what was pulled from a server.
import { isObject } from '../util/json-file';
import { printable } from '../util/printable';
import { readText } from '../util/text-file';
import { checkPulled, type Pulled } from './pulled';

/** A world of a thousand rooms takes about 15 MiB. */
const LIMIT_IN_MIB = 256;

export async function readWorldFile(file: string): Promise<{ json?: string; pulled?: Pulled }> {
  const json = await readText(file, LIMIT_IN_MIB);
  try {
    const content: unknown = JSON.parse(json);
    if (isObject(content) && 'pulled' in content) return { pulled: checkPulled(content) };
    if (isObject(content) && Array.isArray(content.collections)) return { json };
    throw new Error('picket pull writes one');
  } catch (cause) {
    throw new Error(`${file} is not a saved world: ${printable((cause as Error).message)}`, { cause });
  }
}
