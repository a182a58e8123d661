import _ from 'lodash';
import type { ScriptRecord } from '../world/record';

/** Prints each different error of a run, because a table has room only for their number. Returns that number. */
export function reportErrors({ errors }: ScriptRecord): number {
  for (const { tick, text } of _.uniq(errors, error => error.text)) console.error(`Tick ${tick}: ${text}`);
  return errors.length;
}
