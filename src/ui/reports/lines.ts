// The layout that the console's reports share.
import { allColonies, type Colony } from '../../colony/colony';
import { noSuch } from '../input/command';
import { readRoomName } from '../input/names';

export const row = (label: string, ...cells: string[]): string =>
  `  ${label.padEnd(14)}${cells.map(cell => cell.padStart(10)).join('')}`;

/** A row with several lines has its label on the first, and one with none is left out. */
export const statusLines = (rows: Record<string, string | string[]>): string[] =>
  Object.entries(rows).flatMap(([label, lines]) =>
    [lines].flat().map((text, i) => {
      const heading = i === 0 ? label : '';
      return `  ${heading.padEnd(14)}${text}`;
    }),
  );

/** A report on the colony that the player has named, or with no name on all. */
export function forColonies(given: unknown, report: (colony: Colony) => string[], footer: string[] = []): string {
  const room = readRoomName(given);
  const colonies = allColonies().filter(({ name }) => given === undefined || name === room);
  if (given !== undefined && colonies.length === 0) {
    const names = allColonies().map(({ name }) => name);
    return noSuch('colony', given, names);
  }
  const text = colonies.flatMap(report).join('\n') || 'There is no colony.';
  return [text, ...footer].join('\n');
}
