// `Memory.picket` as earlier releases left it in colonies at work.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { Stored } from '../../../src/runtime/state/memory';

const fixture = (name: string) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url));

function memoryOfWorld(name: string) {
  const { collections } = JSON.parse(gunzipSync(fixture(name)).toString()) as {
    collections: { name: string; data: { data: Record<string, string> }[] }[];
  };
  const [env] = collections.find(collection => collection.name === 'env')!.data;
  return (JSON.parse(env.data['memory:Picket']) as Memory).picket;
}

export const MEMORY_FORMAT_1 = JSON.parse(fixture('memory-format-1.json').toString()) as Stored;

export const savedMemories = (): Record<string, Stored> => ({
  'the Memory of format 1': MEMORY_FORMAT_1,
  'the world of format 1': memoryOfWorld('world-format-1.json.gz'),
  'the world of format 3': memoryOfWorld('world-format-3.json.gz'),
});
