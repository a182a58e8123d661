// The server gives each script so little room for new objects that collecting garbage is a third of a tick.
import { setFlagsFromString } from 'node:v8';

/** V8's sizes in MB. Larger ones gain nothing. They raise the limit on a script's heap by about 90 MB. */
const LARGE_HEAP = { 'min-semi-space-size': 32, 'max-semi-space-size': 32, 'initial-old-space-size': 128 };

/** Applies to each script from its next global reset. V8 reads these flags as it makes a heap, and takes 0 as unset. */
export function useLargeHeaps(isLarge: boolean): void {
  for (const [flag, size] of Object.entries(LARGE_HEAP)) setFlagsFromString(`--${flag}=${isLarge ? size : 0}`);
}
