import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import { readText } from './text-file';

/** The size limit for a file of settings. A hand-written file is about a thousandth of this. */
export const LIMIT_IN_MIB = 1;
/** The parser's later errors mostly follow from its first ones. */
const MOST_SYNTAX_ERRORS = 10;

export interface JsonFile {
  root: Node;
  lineOf: (place: { offset: number }) => number;
}

/** JSON with comments and trailing commas. It may hold secrets, so no error quotes it, as JSON.parse's would. */
export async function readJson(file: string, sample: string): Promise<JsonFile> {
  const text = await readText(file, LIMIT_IN_MIB);
  const lineOf: JsonFile['lineOf'] = ({ offset }) => text.slice(0, offset).split(/\r\n|\r|\n/).length;
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  if (root && errors.length === 0) return { root, lineOf };
  const isFirstOnLine = (error: ParseError, index: number): boolean =>
    index === 0 || lineOf(error) !== lineOf(errors[index - 1]);
  const faults = errors
    .slice(0, MOST_SYNTAX_ERRORS)
    .filter(isFirstOnLine)
    .map(error => `${printParseErrorCode(error.error)} on line ${lineOf(error)}`);
  throw new Error(`${file} is not valid JSON: ${faults.join(', ')}. Compare it with ${sample}.`);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
