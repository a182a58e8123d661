export const formatCount = (count: number): string => Math.round(count).toLocaleString('en-US');

/** Prints rows in columns: the first to the left, and the rest, which are figures, to the right. */
export function printTable(rows: readonly (readonly string[])[]): void {
  const widths = rows[0].map((_cell, column) => Math.max(...rows.map(row => row[column].length)));
  for (const row of rows)
    console.log(row.map((cell, i) => (i === 0 ? cell.padEnd(widths[i]) : cell.padStart(widths[i]))).join('  '));
}
