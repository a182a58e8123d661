import { expect } from 'chai';
import { upload } from '../../sim/deploy/upload';
import { failureOf, SECRET } from './support/failure';
import { startMockServer, TOKEN, type MockServer } from './support/mock-server';

const MODULES = { main: 'module.exports.loop = () => "é";', 'main.js.map': 'module.exports = {};' };

describe('uploading by token, to a mock of the shard', function () {
  this.timeout(60_000);
  let server: MockServer;
  beforeEach(async () => (server = await startMockServer()));
  afterEach(() => server.stop());

  it('spends one upload and one read of the rate limits, under the path of the season', async () => {
    await server.stop();
    server = await startMockServer('/season');
    expect(await upload(server.entry, MODULES)).to.include('It is running in the world');
    expect(server.branches.default).to.deep.equal(MODULES);
    expect(server.requests.filter(request => request.endsWith('/code'))).to.deep.equal([
      'POST /season/api/user/code',
      'GET /season/api/user/code',
    ]);
  });

  it('says when the branch runs in the simulator only', async () => {
    expect(await upload({ ...server.entry, branch: 'sim' }, MODULES)).to.include('in the simulator only');
  });

  it('fails on a wrong token', async () => {
    expect(await failureOf(upload({ ...server.entry, token: SECRET }, MODULES))).to.include('refused the token');
  });

  it('says how long to wait after a 429, whose text quotes the token', async () => {
    server.faults['POST /api/user/code'] = response =>
      response.writeHead(429, { 'Retry-After': '600' }).end(`Rate limit exceeded, see ?token=${SECRET}`);
    expect(await failureOf(upload(server.entry, MODULES))).to.include('(HTTP 429). Push again in 10 min');
  });

  it('does not claim success when the code cannot be read back', async () => {
    server.faults['GET /api/user/code'] = response => response.writeHead(429).end();
    expect(await failureOf(upload(server.entry, MODULES))).to.match(/sent, but could not be read back.*429/);
  });

  it('gives the reason for a refusal, less any secret in it', async () => {
    server.faults['POST /api/user/code'] = response => response.end(JSON.stringify({ error: `${TOKEN} is blocked` }));
    expect(await failureOf(upload(server.entry, MODULES))).to.include('refused: "*** is blocked"');
  });

  it('fails when the server says yes and keeps the old code', async () => {
    server.faults['POST /api/user/code'] = response => response.end('{"ok":1}');
    expect(await failureOf(upload(server.entry, MODULES))).to.include('holds other code');
  });

  it('fails when the connection drops during the upload', async () => {
    server.faults['POST /api/user/code'] = response => response.destroy();
    expect(await failureOf(upload(server.entry, MODULES))).to.include('No answer from');
  });

  it('reads the code back from a server that has dropped its idle connections meanwhile', async () => {
    let idle: unknown;
    server.faults['GET /api/user/branches'] = response => {
      idle ??= response.socket;
      response.end(JSON.stringify({ ok: 1, list: [{ branch: 'default', activeWorld: true }] }));
    };
    server.faults['GET /api/user/code'] = response =>
      response.socket === idle ? response.destroy() : response.end(JSON.stringify({ ok: 1, modules: MODULES }));
    expect(await upload(server.entry, MODULES)).to.include('It is running');
  });

  for (const request of ['GET /api/user/branches', 'POST /api/user/code']) {
    it(`gives up on a server that hangs at ${request}`, async () => {
      server.faults[request] = () => undefined;
      expect(await failureOf(upload(server.entry, MODULES, { timeout: 0.5 }))).to.include('waited 0.5 s');
    });
  }

  it('fails when the server is down', async () => {
    await server.stop();
    expect(await failureOf(upload(server.entry, MODULES))).to.match(/ECONNREFUSED.*the server is running/);
  });

  it('fails when something else answers on that port', async () => {
    server.faults['GET /api/user/branches'] = response => response.end('<html>');
    expect(await failureOf(upload(server.entry, MODULES))).to.include('does not answer like a Screeps server');
  });

  it('does not take the token along a redirect', async () => {
    server.faults['GET /api/user/branches'] = response => response.writeHead(302, { Location: '/other' }).end();
    expect(await failureOf(upload(server.entry, MODULES))).to.include('redirects elsewhere');
    expect(server.requests).to.have.length(1);
  });

  it('sends nothing when the code is over the limit', async () => {
    const modules = { main: 'x'.repeat(5 * 1024 * 1024) };
    expect(await failureOf(upload(server.entry, modules))).to.include("over the game's limit of 5 MiB");
    expect(server.requests).to.deep.equal([]);
  });
});
