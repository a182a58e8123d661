// The game's console of a live account: what it prints, and the commands that are typed into it.
import { randomBytes } from 'node:crypto';
import { decodeHTMLStrict } from 'entities';
import pWaitFor from 'p-wait-for';
import type { Account } from '../api/account';
import type { GameSocket } from '../api/socket';
import type { ConsoleLine } from '../replay/replay';

interface ConsoleMessage {
  messages?: { log?: string[]; results?: string[] };
  error?: string;
  shard?: string;
}

export interface Reply {
  /** What the command logged. */
  log: string[];
  /** Its value, or what it threw. */
  result?: ConsoleLine;
}

/**
 * The server does not say which command a line belongs to, and the game client may be sending some too. So a question
 * logs its tag at its start and its end, and puts the tag before its value.
 */
const TAGGED = /^(#[0-9a-f]{8})([()=!])(.*)$/s;

function tagged(expression: string, tag: string): string {
  const value = `"${tag}="+eval(${JSON.stringify(expression)})`;
  return `console.log("${tag}(");try{${value}}catch(e){"${tag}!"+e}finally{console.log("${tag})")}`;
}

export class GameConsole {
  private readonly replies = new Map<string, Reply>();
  private lastError?: string;

  /** `hear` gets every line but the value of a question. The text is as the script gave it, and may hold anything. */
  constructor(
    private readonly account: Account,
    socket: GameSocket,
    private readonly hear: (line: ConsoleLine) => void,
  ) {
    socket.subscribe<ConsoleMessage>(`user:${account.user._id}/console`, message => this.receive(message));
  }

  /** The command runs after the next tick's loop. */
  async send(expression: string): Promise<void> {
    const { api, shard } = this.account;
    await api.post('/api/user/console', { expression, shard });
  }

  /** Sends a command, and waits for what it alone gives. */
  async ask(expression: string, seconds = this.account.api.timeout): Promise<Required<Reply>> {
    const tag = `#${randomBytes(4).toString('hex')}`;
    const reply: Reply = { log: [] };
    this.replies.set(tag, reply);
    this.lastError = undefined;
    const failures: Error[] = [];
    // The wait includes the sending, which may hang for longer.
    this.send(tagged(expression, tag)).catch((error: Error) => failures.push(error));
    const timeout = { milliseconds: seconds * 1000, fallback: (): void => undefined };
    await pWaitFor(() => reply.result !== undefined || failures.length > 0, { timeout });
    if (failures.length > 0) throw failures[0];
    if (reply.result) return { log: reply.log, result: reply.result };
    throw new Error(this.whyNoAnswer(seconds));
  }

  private whyNoAnswer(seconds: number): string {
    if (this.lastError) return `No answer in ${seconds} s. A loop that throws runs no command: ${this.lastError}`;
    return (
      `No answer in ${seconds} s, though the command may still run. The server may be down or paused, ` +
      'or the account may have no room or no CPU there.'
    );
  }

  private receive({ messages = {}, error, shard }: ConsoleMessage): void {
    if (shard !== undefined && shard !== (this.account.shard ?? shard)) return;
    // The server escapes the log for the game client, which shows it as HTML.
    this.readLog((messages.log ?? []).map(line => decodeHTMLStrict(String(line))));
    for (const result of messages.results ?? []) this.readResult(String(result));
    if (error === undefined) return;
    this.lastError = String(error);
    this.hear({ kind: 'error', text: this.lastError });
  }

  private readLog(lines: readonly string[]): void {
    let reply: Reply | undefined;
    for (const text of lines) {
      const [, tag, sign] = TAGGED.exec(text) ?? [];
      if (sign === '(') reply = this.replies.get(tag);
      else if (sign === ')') reply = undefined;
      else {
        reply?.log.push(text);
        this.hear({ kind: 'log', text });
      }
    }
  }

  private readResult(given: string): void {
    const [, tag, sign, text = given] = TAGGED.exec(given) ?? [];
    const result: ConsoleLine = { kind: sign === '!' ? 'error' : 'answer', text };
    const reply = this.replies.get(tag);
    this.replies.delete(tag);
    if (reply) reply.result = result;
    else this.hear(result);
  }
}
