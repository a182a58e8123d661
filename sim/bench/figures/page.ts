// The blocks of figures in a Markdown page. Each stands between two comments, and ends with where it came from.
import _ from 'lodash';
import type { Table } from '../../command-line/format';

const END = '<!-- end -->';

/** Where the text of a block begins and ends. */
function boundsOf(page: string, name: string): [start: number, end: number] {
  const opening = `<!-- figures: ${name} -->`;
  const start = page.indexOf(opening) + opening.length;
  const end = page.indexOf('<!--', start);
  if (!page.includes(opening) || !page.startsWith(END, end))
    throw new Error(`The page has no block for ${name}. Add "${opening}" and "${END}" where its figures go.`);
  return [start, end];
}

export const blockOf = (page: string, name: string): string => page.slice(...boundsOf(page, name));

/** Tables with the same headings become one, because tests print a row each. */
function merged(tables: readonly Table[]): Table[] {
  return Object.values(_.groupBy(tables, ([headings]) => headings.join('|'))).map(group => [
    group[0][0],
    ...group.flatMap(table => table.slice(1)),
  ]);
}

function markdownOf([headings, ...rows]: Table): string {
  const rule = ['---', ...headings.slice(1).map(() => '---:')];
  return [headings, rule, ...rows]
    .map(row => `| ${row.map(cell => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');
}

export function withBlock(page: string, name: string, tables: readonly Table[], source: string): string {
  const [start, end] = boundsOf(page, name);
  return [page.slice(0, start), ...merged(tables).map(markdownOf), source, page.slice(end)].join('\n\n');
}
