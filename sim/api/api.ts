// The game's web API, by way of screeps-api. That client has no time limit, follows redirects with the token, and drops
// the status that tells one failure from another, so its HTTP client is set up here.
import { createRequire } from 'node:module';
import { ScreepsAPI } from 'screeps-api';
import { type Answer, isRefusedLogin, noAnswer, readAnswer, SIGN_IN } from './answer';
import { addressOf, type Destination } from './destination';
import { DEFAULT_TIMEOUT } from './options';

// With DEBUG set, the client would log each request, password and all.
const requireInClient = createRequire(createRequire(import.meta.url).resolve('screeps-api'));
(requireInClient('debug') as { disable(): void }).disable();

type Fields = Record<string, unknown>;

/** The one route whose `data` the server compresses. A segment may begin with "gz:" too, and has to stay as it is. */
const MEMORY = '/api/user/memory';

/** The client unpacks `data` if it is compressed. */
interface Reply extends Omit<Answer, 'route'> {
  data: unknown;
}

function newClient(destination: Destination, timeout: number, signal: AbortSignal): ScreepsAPI {
  const client = new ScreepsAPI({ url: `${addressOf(destination)}/`, hostname: destination.hostname });
  const { defaults, interceptors } = client.http;
  Object.assign(defaults, {
    timeout: Math.ceil(timeout * 1000),
    timeoutErrorMessage: `waited ${timeout} s`,
    signal,
    maxRedirects: 0,
    proxy: false,
    validateStatus: null,
  });
  // A connection that idled through a build may be closed by the server just as it is used again.
  defaults.headers.common.Connection = 'close';
  interceptors.response.use(
    response => {
      const { status, headers, config } = response;
      const body = response.data as Fields | null;
      const data = config.url === MEMORY ? body?.data : undefined;
      return { ...response, data: { status, headers, body, data } satisfies Reply };
    },
    ({ code, message }: NodeJS.ErrnoException) => {
      throw new Error(code === 'ECONNABORTED' ? message : (code ?? message));
    },
  );
  return client;
}

export class Api {
  /** The server has named a rate limit in an answer, as the official one does. */
  hasRateLimits = false;
  readonly client: ScreepsAPI;
  private readonly closing = new AbortController();

  constructor(
    readonly destination: Destination,
    readonly timeout = DEFAULT_TIMEOUT,
  ) {
    this.client = newClient(destination, timeout, this.closing.signal);
  }

  /** Ends the requests under way, which would keep the process alive until their timeout. */
  close(): void {
    this.closing.abort();
  }

  async signIn(): Promise<void> {
    const { token, email, password } = this.destination;
    if (token) this.client.token = token;
    else this.client.token = (await this.send<{ token: string }>('POST', SIGN_IN, { email, password })).token;
  }

  get<Result>(route: string, query: Fields = {}): Promise<Result> {
    return this.request('GET', route, query);
  }

  post<Result>(route: string, body: Fields): Promise<Result> {
    return this.request('POST', route, body);
  }

  /** The token that a password gives ends after a minute without a request. */
  private async request<Result>(method: string, route: string, fields: Fields): Promise<Result> {
    try {
      return await this.send(method, route, fields);
    } catch (error) {
      const mayHaveExpired = !!this.client.token && !this.destination.token;
      if (!mayHaveExpired || !isRefusedLogin(error)) throw error;
      await this.signIn();
      return this.send(method, route, fields);
    }
  }

  private async send<Result>(method: string, route: string, fields: Fields): Promise<Result> {
    const sent = this.client.req(method, route, fields) as Promise<Reply>;
    const { data, ...reply } = await sent.catch(({ message }: Error) => {
      throw noAnswer(this.destination, message);
    });
    if ('x-ratelimit-limit' in reply.headers) this.hasRateLimits = true;
    const body = readAnswer({ route, ...reply }, this.destination);
    if (data === undefined) return body as Result;
    return { ...body, data } as Result;
  }
}
