// What the commands that talk to a server have in common.
import { Argument, InvalidArgumentError, Option } from 'commander';

/**
 * The time limit in seconds: enough to send a bundle on a slow connection, and less than the minute that a private
 * server's token lasts.
 */
export const DEFAULT_TIMEOUT = 45;

/** The highest timeout, an hour: far longer than any response takes, and well within the range of a timer. */
const LONGEST_TIMEOUT = 3600;

export interface ServerOptions {
  /** Seconds to wait for each answer. */
  timeout?: number;
  shard?: string;
}

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT) return seconds;
  throw new InvalidArgumentError(`Give a number of seconds, up to ${LONGEST_TIMEOUT}.`);
}

export const entryArgument = (): Argument =>
  new Argument('<name>', 'an entry of screeps.json or .screeps.yaml, such as main');

export const timeoutOption = (): Option =>
  new Option('--timeout <seconds>', 'how long to wait for each answer')
    .argParser(parseSeconds)
    .default(DEFAULT_TIMEOUT);

export const shardOption = (): Option =>
  new Option('--shard <name>', 'on the official server (default: the shard where you have most rooms)');
