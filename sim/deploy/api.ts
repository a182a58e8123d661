import { noAnswer, readAnswer, SIGN_IN } from './answer';
import { addressOf, type Destination } from './destination';

/**
 * The time limit in seconds: enough to send a bundle on a slow connection, and less than the minute that a private
 * server's token lasts.
 */
export const DEFAULT_TIMEOUT = 45;

/** The game's web API. screeps-api has no time limit, and drops the status that tells one failure from another. */
export class Api {
  private token?: string;

  constructor(
    private readonly destination: Destination,
    private readonly timeout = DEFAULT_TIMEOUT,
  ) {}

  async signIn(): Promise<void> {
    const { token, email, password } = this.destination;
    if (token) {
      this.token = token;
      return;
    }
    const answer = await this.post<{ token: string }>(SIGN_IN, { email, password });
    this.token = answer.token;
  }

  get<Result>(route: string, query: Record<string, string> = {}): Promise<Result> {
    return this.request(route, new URLSearchParams(query), { method: 'GET' });
  }

  post<Result>(route: string, body: object): Promise<Result> {
    return this.request(route, new URLSearchParams(), { method: 'POST', body: JSON.stringify(body) });
  }

  private async request<Result>(route: string, query: URLSearchParams, init: RequestInit): Promise<Result> {
    const unreachable = (error: Error): never => {
      throw noAnswer(this.destination, reasonOf(error, this.timeout));
    };
    const response = await fetch(this.urlOf(route, query), {
      ...init,
      // A connection that idled through an upload may be closed by the server just as it is used again.
      headers: { 'Content-Type': 'application/json', Connection: 'close', ...this.loginHeaders() },
      // A redirect would carry the token to another host.
      redirect: 'manual',
      signal: AbortSignal.timeout(Math.ceil(this.timeout * 1000)),
    }).catch(unreachable);
    const body = await response.text().catch(unreachable);
    // A private server renews the token with each answer.
    const renewed = response.headers.get('X-Token');
    if (renewed) this.token = renewed;
    const headers = Object.fromEntries(response.headers);
    return readAnswer({ route, status: response.status, headers, body }, this.destination) as Result;
  }

  private urlOf(route: string, query: URLSearchParams): string {
    const url = addressOf(this.destination) + route;
    if (query.size === 0) return url;
    return `${url}?${query.toString()}`;
  }

  private loginHeaders(): Record<string, string> {
    if (!this.token) return {};
    return { 'X-Token': this.token, 'X-Username': this.token };
  }
}

function reasonOf(error: Error, timeout: number): string {
  if (error.name === 'TimeoutError') return `waited ${timeout} s`;
  const cause = error.cause as NodeJS.ErrnoException | undefined;
  return cause?.code ?? cause?.message ?? error.name;
}
