import { formatCount, printTable } from '../../../sim/command-line/format';

/** Prints a row for the manual, which `npm run bench -- all` collects. */
export const printTicks = (scenario: string, ticks: number) =>
  printTable([
    ['Scenario', 'Ticks'],
    [scenario, formatCount(ticks)],
  ]);
