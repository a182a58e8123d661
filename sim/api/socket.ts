// The server's websocket, which connects again by itself. The client's own way to do that gives up after two minutes,
// and sends a private server a token that has expired.
import { setTimeout as sleep } from 'node:timers/promises';
import type { EventEmitter } from 'node:events';
import { HttpError, isRefusedLogin, noAnswer } from './answer';
import type { Api } from './api';
import { addressOf } from './destination';

/** The wait before the next try doubles from the first to the longest. */
const RETRY_MS = { first: 500, longest: 15_000 };

/** The client pings every 10 s, so a connection that is silent for longer than this is dead. */
const SILENCE_MS = 35_000;

type WebSocket = EventEmitter & { terminate(): void };

/** `isFirst` marks the first message since the subscription was made or renewed. */
type Listener<Data> = (data: Data, isFirst: boolean) => void;

export class GameSocket {
  /** Settles when the socket is closed, and rejects if that is because the server refuses the login. */
  readonly ended: Promise<void>;
  private readonly closing = new AbortController();
  private readonly channels = new Set<string>();
  private readonly heardFrom = new Set<string>();

  private constructor(
    private readonly api: Api,
    private readonly say: (news: string) => void,
    connected: Promise<void>,
  ) {
    this.ended = connected.then(() => this.stayConnected());
    // Nobody has to wait for the end.
    this.ended.catch(() => undefined);
  }

  /** Throws if the first try fails. `say` is told of each later loss and return. */
  static async open(api: Api, say: (news: string) => void): Promise<GameSocket> {
    const connected = connect(api);
    const socket = new GameSocket(api, say, connected);
    await connected;
    return socket;
  }

  subscribe<Data>(channel: string, listener: Listener<Data>): void {
    this.channels.add(channel);
    this.api.client.socket.on(channel, ({ data }: { data: Data }) => {
      const isFirst = !this.heardFrom.has(channel);
      this.heardFrom.add(channel);
      listener(data, isFirst);
    });
    this.send(`subscribe ${channel}`);
  }

  unsubscribe(channel: string): void {
    this.channels.delete(channel);
    this.heardFrom.delete(channel);
    this.api.client.socket.removeAllListeners(channel);
    this.send(`unsubscribe ${channel}`);
  }

  /** For what the server sends unasked. */
  on(channel: string, listener: () => void): void {
    this.api.client.socket.on(channel, listener);
  }

  close(): void {
    this.closing.abort();
    webSocketOf(this.api).terminate();
  }

  private send(command: string): void {
    const { socket } = this.api.client;
    if (socket.authed) void socket.send(command);
  }

  private async stayConnected(): Promise<void> {
    const { api, closing } = this;
    for (;;) {
      await disconnectionOf(api);
      if (closing.signal.aborted) return;
      this.say(`Lost the connection to ${addressOf(api.destination)}. Trying again until it is back.`);
      await this.reconnect();
      if (closing.signal.aborted) return this.close();
      this.heardFrom.clear();
      for (const channel of this.channels) this.send(`subscribe ${channel}`);
      this.say('Connected again.');
    }
  }

  private async reconnect(): Promise<void> {
    const { signal } = this.closing;
    for (let wait = RETRY_MS.first; !signal.aborted; wait = Math.min(RETRY_MS.longest, 2 * wait)) {
      try {
        await sleep(wait, undefined, { signal });
        await this.api.signIn();
        // A refused login and a rate limit have a status here, and none on the socket.
        await this.api.get('/api/auth/me');
        return await connect(this.api);
      } catch (error) {
        if (isRefusedLogin(error)) throw error;
        if (error instanceof HttpError) this.say(error.message);
      }
    }
  }
}

const webSocketOf = ({ client }: Api): WebSocket => client.socket.ws as WebSocket;

const disconnectionOf = ({ client }: Api): Promise<void> =>
  new Promise(resolve => client.socket.once('disconnected', resolve));

async function connect(api: Api): Promise<void> {
  const { client, destination, timeout } = api;
  const signedIn = client.socket.connect({ reconnect: false });
  const webSocket = webSocketOf(api);
  let watchdog = setTimeout(() => webSocket.terminate(), timeout * 1000);
  const closed = new Promise<never>((_resolve, reject) => {
    webSocket.once('close', () => {
      clearTimeout(watchdog);
      reject(new Error('its websocket closed'));
    });
  });
  try {
    await Promise.race([signedIn, closed]);
  } catch (error) {
    webSocket.terminate();
    const { code, message } = error as NodeJS.ErrnoException;
    throw noAnswer(destination, code ?? message);
  }
  clearTimeout(watchdog);
  watchdog = setTimeout(() => webSocket.terminate(), SILENCE_MS);
  for (const sign of ['message', 'pong']) webSocket.on(sign, () => watchdog.refresh());
}
