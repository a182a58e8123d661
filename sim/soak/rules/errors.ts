// No error is thrown or logged.
import type { Finding } from '../scene';
import type { Rule } from './rule';

export function errorFinding(text: string, room: string): Finding {
  const lines = text.split('\n').map(line => line.trim());
  return {
    kind: 'error',
    room,
    text: lines.slice(0, 2).join(' '),
    detail: lines[0].replace(/[WE]\d+[NS]\d+|\d+/g, ''),
  };
}

export const errors: Rule = ({ player, homes, cutTicks }) => {
  let seen = 0;
  return () => {
    const fresh = player.record.errors.slice(seen);
    seen += fresh.length;
    const unforced = fresh.filter(({ tick, text }) => !(cutTicks.has(tick) && text.includes('timed out')));
    return unforced.slice(0, 1).map(({ text }) => errorFinding(text, homes[0]));
  };
};
