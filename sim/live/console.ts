// The three forms of `picket console`: one command, a prompt, and a plain tail.
import { createInterface } from 'node:readline';
import { type Account, describeAccount } from '../api/account';
import { GameSocket } from '../api/socket';
import type { ConsoleLine } from '../replay/replay';
import { printableLines } from '../util/printable';
import { GameConsole } from './game-console';
import { Prompt } from './prompt';

const printPlain = ({ text }: ConsoleLine): void => console.log(printableLines(text));

/** An error goes to stderr, and fails the command. */
function printResult(result: ConsoleLine): void {
  if (result.kind !== 'error') return printPlain(result);
  console.error(printableLines(result.text));
  process.exitCode = 1;
}

async function withSocket(
  account: Account,
  say: (news: string) => void,
  work: (socket: GameSocket) => Promise<void>,
): Promise<void> {
  const socket = await GameSocket.open(account.api, say);
  try {
    await Promise.race([work(socket), socket.ended]);
  } catch (cause) {
    // The message may quote the script's error.
    throw new Error(printableLines((cause as Error).message), { cause });
  } finally {
    socket.close();
    account.api.close();
  }
}

function evaluate(account: Account, expression: string): Promise<void> {
  return withSocket(account, console.error, async socket => {
    const { log, result } = await new GameConsole(account, socket, () => undefined).ask(expression);
    for (const line of log) console.log(printableLines(line));
    printResult(result);
  });
}

/** Each line of a piped input is a command. An input that has had commands ends the tail when it ends. */
function tail(account: Account): Promise<void> {
  return withSocket(account, console.error, async socket => {
    const game = new GameConsole(account, socket, printPlain);
    console.error(`The console of ${describeAccount(account)}`);
    // A shell stops a job in the background that reads the terminal.
    if (process.stdin.isTTY) return socket.ended;
    let hasCommands = false;
    for await (const line of createInterface({ input: process.stdin })) {
      if (!line.trim()) continue;
      hasCommands = true;
      printResult((await game.ask(line)).result);
    }
    if (!hasCommands) await socket.ended;
  }).finally(() => process.stdin.destroy());
}

function converse(account: Account): Promise<void> {
  const prompt = new Prompt();
  const say = (text: string): void => prompt.print({ kind: 'news', text });
  return withSocket(account, say, socket => {
    say(`The console of ${describeAccount(account)}. Tab completes, and Ctrl-D leaves.`);
    return prompt.run(new GameConsole(account, socket, prompt.print));
  }).finally(() => prompt.close());
}

export function runConsole(account: Account, expression: string | undefined): Promise<void> {
  // A reader such as `head` closes the pipe when it has had enough.
  process.stdout.on('error', () => process.exit());
  if (expression !== undefined) return evaluate(account, expression);
  if (process.stdin.isTTY && process.stdout.isTTY) return converse(account);
  return tail(account);
}
