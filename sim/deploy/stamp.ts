import { createHash } from 'node:crypto';
import type { Plugin } from 'rollup';

/** The digest of the bundle of version 0.1.0, which has no stamp. */
const FIRST_RELEASE = 'b696e7c156ae4a3a35e95a76125053895376623557786585f5ddefaadc21b82d';

const digestOf = (code: string): string => createHash('sha256').update(code).digest('hex');
const stampOf = (code: string): string => `// Built by Picket, sha256 ${digestOf(code)}\n`;
const STAMP_LENGTH = stampOf('').length;

/** Ends the bundle with its own digest. A comment at the end leaves the source map true. */
export function stamp(): Plugin {
  return {
    name: 'stamp',
    generateBundle(_options, bundle): void {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk') file.code += stampOf(file.code);
      }
    },
  };
}

/** Whether the code is just as the build wrote it. An edit in the game's editor exists nowhere else, so it counts. */
export function isUneditedBuild(code: unknown): boolean {
  if (typeof code !== 'string') return false;
  return code.endsWith(stampOf(code.slice(0, -STAMP_LENGTH))) || digestOf(code) === FIRST_RELEASE;
}
