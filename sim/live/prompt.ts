// The console in a terminal: lines scroll above a prompt that has history and completion.
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import {
  clearScreenDown,
  type CompleterResult,
  createInterface,
  cursorTo,
  type Interface,
  moveCursor,
} from 'node:readline';
import { styleText } from 'node:util';
import type { ConsoleLine } from '../replay/replay';
import { cacheFolder } from '../server/cache';
import { printableLines } from '../util/printable';
import { Completion } from './completion';
import type { GameConsole } from './game-console';

const HISTORY_LINES = 1000;

const COLOURS = { log: 'reset', order: 'reset', answer: 'cyan', error: 'red', news: 'yellow' } as const;

const historyFile = (): string => cacheFolder('console-history');

/** The latest first. */
function readHistory(): string[] {
  if (!existsSync(historyFile())) return [];
  return readFileSync(historyFile(), 'utf8').split('\n').filter(Boolean);
}

function writeHistory(lines: readonly string[]): void {
  mkdirSync(path.dirname(historyFile()), { recursive: true });
  writeFileSync(historyFile(), lines.join('\n'), { mode: 0o600 });
}

export class Prompt {
  private lines?: Interface;

  readonly print = ({ kind, text }: ConsoleLine): void => {
    const { stdout } = process;
    const rows = this.lines?.getCursorPos().rows ?? 0;
    moveCursor(stdout, 0, -rows);
    cursorTo(stdout, 0);
    clearScreenDown(stdout);
    // Readline goes up by as many rows as it had written, before it writes the prompt again.
    stdout.write(`${styleText(COLOURS[kind], printableLines(text), { stream: stdout })}\n${'\n'.repeat(rows)}`);
    this.lines?.prompt(true);
  };

  /** Takes commands until Ctrl-D or Ctrl-C. */
  async run(game: GameConsole): Promise<void> {
    const completion = new Completion(game);
    const complain = ({ message }: Error): void => this.print({ kind: 'error', text: message });
    function completer(line: string, done: (error: null, result: CompleterResult) => void): void {
      void completion
        .of(line)
        .catch(complain)
        .then(result => done(null, result ?? [[], '']));
    }
    const history = { history: readHistory(), historySize: HISTORY_LINES, removeHistoryDuplicates: true };
    const lines = createInterface({ input: process.stdin, output: process.stdout, completer, ...history });
    this.lines = lines;
    // Pasted lines have to reach the server in their order.
    let sent = Promise.resolve();
    lines.on('history', writeHistory).on('line', line => {
      if (line.trim()) sent = sent.then(() => game.send(line)).catch(complain);
      lines.prompt();
    });
    lines.prompt();
    await once(lines, 'close');
    this.lines = undefined;
    await sent;
  }

  close(): void {
    this.lines?.close();
  }
}
