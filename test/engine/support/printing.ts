import type { Readable } from 'node:stream';

/** Waits until a process has printed this, and leaves its output flowing. */
export const printed = ({ stdout, stderr }: Record<'stdout' | 'stderr', Readable>, text: string) =>
  new Promise<void>((resolve, reject) => {
    let output = '';
    stdout.on('data', chunk => (output += chunk).includes(text) && resolve());
    stderr.on('data', chunk => (output += chunk));
    stdout.on('end', () => reject(new Error(`It ended without printing "${text}": ${output}`)));
  });
