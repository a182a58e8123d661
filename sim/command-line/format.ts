import { appendFileSync } from 'node:fs';

/** The first row holds the headings. */
export type Table = readonly (readonly string[])[];

/** Names a file that gets each printed table too, as a line of JSON. */
export const TABLES_VARIABLE = 'PICKET_TABLES';

export const formatCount = (count: number): string => Math.round(count).toLocaleString('en-US');

/** Prints rows in columns: the first to the left, and the rest, which are figures, to the right. */
export function printTable(rows: Table): void {
  const file = process.env[TABLES_VARIABLE];
  if (file) appendFileSync(file, `${JSON.stringify(rows)}\n`);
  const widths = rows[0].map((_cell, column) => Math.max(...rows.map(row => row[column].length)));
  const align = (cell: string, column: number): string => {
    if (column === 0) return cell.padEnd(widths[column]);
    return cell.padStart(widths[column]);
  };
  for (const row of rows) console.log(row.map(align).join('  '));
}
