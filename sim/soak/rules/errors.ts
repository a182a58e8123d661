// No error is thrown or logged.
import type { Line } from '../../world/record';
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
  const isCutOnPurpose = ({ tick, text }: Line): boolean => cutTicks.has(tick) && text.includes('timed out');
  let seen = 0;
  return () => {
    const fresh = player.record.errors.slice(seen);
    seen += fresh.length;
    const error = fresh.find(line => !isCutOnPurpose(line));
    if (!error) return [];
    return [errorFinding(error.text, homes[0])];
  };
};
