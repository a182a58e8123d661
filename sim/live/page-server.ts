// Serves the replay page of a live game to this machine's browser. Whoever can use it controls the account, so it wants
// a secret in its address, and refuses what another site's page asks of it.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { pageMaker } from '../replay/write';
import type { Known, LiveGame } from './live-game';

const HOST = '127.0.0.1';

/** The game takes commands of about 1,000 characters, and says so itself. */
const LONGEST_COMMAND = 16_384;

const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

export interface PageServer {
  address: string;
  close(): void;
}

function reply(response: ServerResponse, status: number, body: string, type = 'text/plain'): void {
  response.writeHead(status, { ...HEADERS, 'Content-Type': `${type}; charset=utf-8` }).end(body);
}

/** A site can give its own name this machine's address, so the name counts too. A tunnel may change the port. */
function isFromOwnPage({ headers, method }: IncomingMessage): boolean {
  const { host = '', origin } = headers;
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host)) return false;
  if (origin === undefined) return method === 'GET';
  return origin === `http://${host}`;
}

/** The answer waits until there is something new. */
async function sendNews(game: LiveGame, query: URLSearchParams, response: ServerResponse): Promise<void> {
  const [firstTick, lastTick, nextLine] = ['firstTick', 'lastTick', 'nextLine'].map(name => Number(query.get(name)));
  const known: Known = { firstTick, lastTick, nextLine };
  const left = new AbortController();
  response.once('close', () => left.abort());
  if (!game.hasNewsFor(known)) await once(game, 'change', { signal: left.signal });
  reply(response, 200, JSON.stringify(game.newsFor(known)), 'application/json');
}

async function takeCommand(game: LiveGame, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const isShort = Number(request.headers['content-length']) <= LONGEST_COMMAND;
  if (!isShort) return reply(response, 413, 'The command is too long.');
  await game.type(await text(request));
  reply(response, 200, '');
}

/** With no port, it takes a free one. */
export async function servePage(game: LiveGame, port = 0): Promise<PageServer> {
  const pageOf = await pageMaker();
  const home = `/${randomBytes(16).toString('hex')}/`;
  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isFromOwnPage(request)) return reply(response, 403, 'Only the live view itself may ask this.');
    const { pathname, searchParams } = new URL(request.url ?? '', `http://${HOST}`);
    const route = `${request.method} ${pathname}`;
    if (route === `GET ${home}`) return reply(response, 200, pageOf(game.toReplay()), 'text/html');
    if (route === `GET ${home}news`) return sendNews(game, searchParams, response);
    if (route === `POST ${home}console`) return takeCommand(game, request, response);
    reply(response, 404, 'Open the whole address that Picket has printed. It is new at each start.');
  }
  const server = createServer((request, response) => void answer(request, response).catch(() => response.destroy()));
  await once(server.listen(port, HOST), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(`The page cannot have port ${port} (${code}). Choose another with --port.`);
  });
  return {
    address: `http://${HOST}:${(server.address() as AddressInfo).port}${home}`,
    close: () => server.close().closeAllConnections(),
  };
}
