import { alert } from './journal';
import { mapStack } from './source-map';
import { HeapTable } from './state/heap';

/** An error that keeps being thrown is printed again after a creep's lifetime. */
const REPEAT_AFTER = 1500;

/** Decoding the source map takes tens of CPU, which a low bucket cannot spare. */
const BUCKET_FOR_MAPPING = 1000;

/** The message and the first calls tell errors apart. The same one may be reached through different callers. */
const ORIGIN_LINES = 4;

const printed = new HeapTable<string, true>({ ticks: REPEAT_AFTER });

function stackOf(error: unknown): string {
  if (error instanceof Error && error.stack) return error.stack;
  return `Error: ${String(error)}`;
}

function mappedIfAffordable(stack: string): string {
  if (Game.cpu.bucket < BUCKET_FOR_MAPPING) return stack;
  return mapStack(stack);
}

export function reportError(where: string, error: unknown): void {
  const stack = stackOf(error);
  const origin = stack.split('\n', ORIGIN_LINES).join();
  if (printed.has(origin)) return;
  printed.set(origin, true);
  alert('error', `${where}: ${mappedIfAffordable(stack)}`);
}

/** An error boundary: what `work` throws is printed, and the tick goes on. */
export function safely<T, Argument = undefined>(
  where: string,
  work: (argument: Argument) => T,
  argument?: Argument,
): T | undefined {
  try {
    return work(argument as Argument);
  } catch (error) {
    reportError(where, error);
    return undefined;
  }
}
