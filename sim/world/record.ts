import type { RunResult } from '../engine/internals';

/** A bot that catches its errors logs them instead: this matches an error's name, or a line of a stack trace. */
export const ERROR_LINE = /\b(\w*Error\b|exception)|\bat .+:\d+:\d+/;

/** The server escapes what a script throws for the game client, which shows it as HTML. */
const asShown = (text: string): string => text.replaceAll('&lt;', '<');

/** The game ends a script that takes more in one tick. */
const TICK_LIMIT = 500;

/** The error that ended the script's tick, if any. */
function errorOf({ error, usedTime }: RunResult): string | undefined {
  if (error) return asShown(String(error));
  // The counted clock does not stop a script at the limit, so the timeout is reported here.
  if (Number(usedTime) > TICK_LIMIT) return `Script execution timed out at ${usedTime} CPU`;
  return undefined;
}

export interface Line {
  tick: number;
  text: string;
}

export interface CpuSample {
  tick: number;
  /** CPU spent in the script. With the real clock, it depends on the machine and its load. */
  logic: number;
  /** The fixed 0.2 CPU for each intent, in total. */
  intents: number;
  /** The bucket at the end of this tick. */
  bucket: number;
}

/** What a player's script has done since it joined. */
export class ScriptRecord {
  readonly log: Line[] = [];
  /** What the script threw, and the lines it logged that look like errors. */
  readonly errors: Line[] = [];
  /** What was typed into the console. */
  readonly orders: Line[] = [];
  readonly cpu: CpuSample[] = [];
  /** The engine's own totals. It may count others too, such as `creepsLost`, in body parts. */
  readonly counters: Record<string, number> = {
    energyHarvested: 0,
    energyControl: 0,
    energyConstruction: 0,
    energyCreeps: 0,
  };
  /** The last tick's answers to console commands. */
  results: string[] = [];
  /** The last tick's visuals by room, one JSON object a line. */
  visuals: Record<string, string> = {};

  add(tick: number, result: RunResult, bucket: number): void {
    const lines = (result.console?.log ?? []).map(({ message }) => ({ tick, text: message }));
    for (const line of lines) {
      this.log.push(line);
      if (ERROR_LINE.test(line.text)) this.errors.push(line);
    }
    const error = errorOf(result);
    if (error !== undefined) this.errors.push({ tick, text: error });
    this.results = result.console?.results ?? [];
    this.visuals = result.visual ?? {};
    if (result.usedCleanTime === undefined) return;
    this.cpu.push({ tick, logic: result.usedCleanTime, intents: result.intentsCpu ?? 0, bucket });
  }

  count(counter: string, amount: number): void {
    this.counters[counter] = (this.counters[counter] ?? 0) + amount;
  }
}
