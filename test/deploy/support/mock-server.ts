import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Destination } from '../../../sim/api/destination';
import { SECRET } from './failure';

export const TOKEN = `${SECRET}-0000-0000`;

/** A stand-in for the shard, which takes tokens and has rate limits, as the private server does not. */
export async function startMockServer(path = '/') {
  const branches: Record<string, object> = { default: { main: '' }, sim: { main: '' } };
  const requests: string[] = [];
  /** By request, such as `POST /api/user/code`: what to do in place of the usual answer. */
  const faults: Record<string, (response: ServerResponse) => void> = {};

  const server = createServer(async (request, response) => {
    const url = new URL(request.url!, 'http://127.0.0.1');
    const body = JSON.parse((await text(request)) || '{}');
    const name = `${request.method} ${url.pathname}`;
    const answer = (json: object) => response.end(JSON.stringify({ ok: 1, ...json }));
    const user = `${path.replace(/\/$/, '')}/api/user`;
    requests.push(name);
    if (faults[name]) return faults[name](response);
    if (request.headers['x-token'] !== TOKEN) return response.writeHead(401).end('{"error":"unauthorized"}');
    switch (name) {
      case `GET ${user}/branches`:
        return answer({
          list: Object.keys(branches).map(branch => ({
            branch,
            activeWorld: branch === 'default',
            activeSim: branch === 'sim',
          })),
        });
      case `GET ${user}/code`:
        return answer({ modules: branches[url.searchParams.get('branch')!] });
      case `POST ${user}/code`:
        branches[body.branch] = body.modules;
        return answer({});
      case 'GET /api/auth/me':
        return answer({ _id: 'me', username: 'Me' });
      case 'GET /api/user/rooms':
        return answer({ shards: { shard0: [], shard3: ['W1N1'] } });
      default:
        return response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const entry: Destination = { protocol: 'http', hostname: '127.0.0.1', port, path, token: TOKEN, branch: 'default' };

  async function stop() {
    server.closeAllConnections();
    await new Promise(resolve => server.close(resolve));
  }
  return { entry, branches, requests, faults, stop };
}

export type MockServer = Awaited<ReturnType<typeof startMockServer>>;
