import { type EncodedSourceMap, TraceMap, originalPositionFor } from '@jridgewell/trace-mapping';
import { accountState } from './state/heap';

const BUNDLE_POSITION = /\bmain(?:\.js)?:(\d+):(\d+)/g;

const decoded = accountState((): { map?: TraceMap } => ({}));

/** Rewrites positions in the bundle as TypeScript files and lines. With no usable map, the stack stays as it is. */
export function mapStack(stack: string): string {
  try {
    decoded.map ??= new TraceMap(require('main.js.map') as EncodedSourceMap);
    const trace = decoded.map;
    return stack.replace(BUNDLE_POSITION, (position, line: string, column: string) => {
      const original = originalPositionFor(trace, { line: Number(line), column: Number(column) - 1 });
      if (original.source === null) return position;
      return `${original.source}:${original.line}:${original.column + 1}`;
    });
  } catch {
    return stack;
  }
}
