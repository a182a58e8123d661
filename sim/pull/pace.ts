// Keeps the many requests of a pull inside the official server's rate limits.
import { HttpError, RATE_LIMITED } from '../api/answer';
import type { Api } from '../api/api';

const MINUTE_MS = 60_000;

/** The server allows 120. The rest are left to the requests before the pull, and to the player's other tools. */
const MOST_IN_A_MINUTE = 100;

/** A limit that ends within this time is waited for. The others are by the hour or the day. */
const LONGEST_WAIT_SECONDS = 65;

/** A limit that is met again after so many waits is being used up by something else. */
const MOST_WAITS = 2;

const sleep = (ms: number): Promise<void> => new Promise(resolve => setTimeout(resolve, ms));

function isShortLimit(error: unknown): error is HttpError {
  if (!(error instanceof HttpError) || error.status !== RATE_LIMITED) return false;
  return error.seconds <= LONGEST_WAIT_SECONDS;
}

export class Pace {
  /** When each request of the last minute was made. */
  private times: number[] = [];

  constructor(
    private readonly api: Pick<Api, 'hasRateLimits'>,
    private readonly say: (line: string) => void,
  ) {}

  /** Await each call before the next. */
  async of<Result>(request: () => Promise<Result>): Promise<Result> {
    for (let waits = 0; ; waits++) {
      await this.takeTurn();
      try {
        return await request();
      } catch (error) {
        if (!isShortLimit(error) || waits === MOST_WAITS) throw error;
        await this.wait(Math.max(1, error.seconds) * 1000);
      }
    }
  }

  private async takeTurn(): Promise<void> {
    this.times = this.times.filter(time => Date.now() - time < MINUTE_MS);
    const isMinuteFull = this.api.hasRateLimits && this.times.length >= MOST_IN_A_MINUTE;
    if (isMinuteFull) await this.wait(this.times[this.times.length - 1] + MINUTE_MS - Date.now());
    this.times.push(Date.now());
  }

  private wait(ms: number): Promise<void> {
    this.say(`Waiting ${Math.ceil(ms / 1000)} s for the server's rate limit`);
    return sleep(ms);
  }
}
