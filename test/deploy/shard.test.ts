import { expect } from 'chai';
import { upload } from '../../sim/deploy/upload';
import { failureOf, SECRET } from './support/failure';
import { startMockServer, TOKEN, type MockServer } from './support/mock-server';
import { backupsIn, useWorkplace } from './support/workplace';

const MODULES = { main: 'module.exports.loop = () => "é";', 'main.js.map': 'module.exports = {};' };

describe('uploading by token, to a mock of the shard', function () {
  this.timeout(60_000);
  let server: MockServer;
  beforeEach(async () => (server = await startMockServer()));
  afterEach(() => server.stop());
  const printed = useWorkplace();

  it('spends one upload and two reads of the rate limits, under the path of the season', async () => {
    await server.stop();
    server = await startMockServer('/season');
    expect(await upload(server.entry, MODULES)).to.include('It is running in the world');
    expect(server.branches.default).to.deep.equal(MODULES);
    expect(server.requests.filter(request => request.endsWith('/code'))).to.deep.equal([
      'GET /season/api/user/code',
      'POST /season/api/user/code',
      'GET /season/api/user/code',
    ]);
  });

  it('spends a third read only to find the settings of the branch that the world runs', async () => {
    const reads = () => server.requests.splice(0).filter(request => request === 'GET /api/user/code').length;
    await upload({ ...server.entry, branch: 'sim' }, MODULES);
    expect(reads()).to.equal(3);
    await upload({ ...server.entry, branch: 'sim' }, { ...MODULES, 'picket.json': 'module.exports = {};' });
    expect(reads()).to.equal(2);
  });

  for (const [what, status, body] of [
    ['a rate limit', 429, ''],
    ['a refusal', 200, '{"error":"no code"}'],
    ['an answer without modules', 200, '{"ok":1}'],
  ] as const) {
    it(`sends nothing when the first read meets ${what}, at its own branch or at the world's`, async () => {
      server.faults['GET /api/user/code'] = response => response.writeHead(status).end(body);
      for (const branch of ['default', 'fresh']) {
        const message = await failureOf(upload({ ...server.entry, branch }, MODULES));
        expect(message).to.include('Nothing was sent, because branch "default" could not be read');
      }
      expect(server.requests.filter(request => request.startsWith('POST'))).to.deep.equal([]);
    });
  }

  it('says where the backup is even if the upload then fails', async () => {
    server.branches.default = { main: 'another bot' };
    server.faults['POST /api/user/code'] = response => response.destroy();
    await failureOf(upload(server.entry, MODULES));
    expect(printed()).to.include(backupsIn()[0].file);
  });

  it("escapes control characters in the server's refusal", async () => {
    server.faults['POST /api/user/code'] = response => response.end(JSON.stringify({ error: '\u001b[2J' }));
    expect(await failureOf(upload(server.entry, MODULES))).to.include('refused: "\\u001b[2J"');
  });

  it('sends nothing when the build has no main module', async () => {
    expect(await failureOf(upload(server.entry, { bot: MODULES.main }))).to.include('starts at main.js');
    expect(server.requests).to.deep.equal([]);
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
    expect(await failureOf(upload(server.entry, MODULES))).to.include('(HTTP 429). Try again in 10 min');
  });

  it('does not claim success when the code cannot be read back', async () => {
    server.faults['POST /api/user/code'] = response => {
      server.faults['GET /api/user/code'] = read => read.writeHead(429).end();
      response.end('{"ok":1}');
    };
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
