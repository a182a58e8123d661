// What a console command is, and the wording that all of them share.
import leven from 'leven';
import { minBy } from '../../util/lists';

export interface Command {
  usage: string;
  description: string;
  /** The command refuses more arguments than this. */
  takes: number;
  /** Answers with text, and refuses bad input with the reason. */
  run(...args: unknown[]): string;
}

export const quote = (value: unknown): string => JSON.stringify(value) ?? String(value);

function nearestName(given: unknown, valid: readonly string[]): string | undefined {
  if (typeof given !== 'string') return undefined;
  return minBy(valid, name => leven(name.toLowerCase(), given.toLowerCase()));
}

/** Refuses an unknown name: gives the nearest valid name, and then all of them. */
export function noSuch(kind: string, given: unknown, valid: readonly string[]): string {
  const nearest = nearestName(given, valid);
  const hint = nearest ? ` The nearest is ${quote(nearest)}.` : '';
  return `There is no ${kind} ${quote(given)}.${hint} There are: ${valid.join(', ')}.`;
}
