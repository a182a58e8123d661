import { connect } from 'node:net';
import path from 'node:path';
import { expect } from 'chai';
import pWaitFor from 'p-wait-for';
import type { Api } from '../../sim/deploy/api';
import type { Destination } from '../../sim/deploy/destination';
import { upload } from '../../sim/deploy/upload';
import { failureOf, SECRET } from './support/failure';
import { startPrivateServer, type PrivateServer } from './support/private-server';
import { useWorkplace } from './support/workplace';

const MODULES = { main: 'module.exports.loop = () => "é";', 'main.js.map': 'module.exports = {};' };

describe('uploading by password, to the official private server', function () {
  // The first run installs the server.
  this.timeout(600_000);
  let server: PrivateServer;
  useWorkplace();

  describe('with screepsmod-auth', () => {
    let entry: Destination;
    let api: Api;
    before(async () => (server = await startPrivateServer()));
    after(() => server?.stop());
    beforeEach(async () => ({ entry, api } = await server.newAccount()));
    const runningCode = () => api.get('/api/user/code', { branch: '$activeWorld' });

    it('replaces the running code, old modules and all', async () => {
      await api.post('/api/user/code', { branch: 'default', modules: { main: '', old: '' } });
      expect(await upload(entry, MODULES)).to.include('It is running in the world');
      expect(await runningCode()).to.deep.include({ modules: MODULES });
    });

    it('fails on a wrong password', async () => {
      const message = await failureOf(upload({ ...entry, password: `${SECRET}5` }, MODULES));
      expect(message).to.include('Check "email" and "password"');
    });

    it('fails on a new branch, which does not run until it is activated', async () => {
      const fresh = { ...entry, branch: 'fresh' };
      expect(await failureOf(upload(fresh, MODULES))).to.match(/new and NOT running.*"default".*--activate/);
      expect(await api.get('/api/user/code', { branch: 'fresh' })).to.deep.include({ modules: MODULES });
      expect(await upload(fresh, MODULES)).to.include('It is NOT running');
      expect(await runningCode()).to.deep.include({ branch: 'default', modules: { main: '' } });
    });

    it('makes and activates a branch in one push', async () => {
      expect(await upload({ ...entry, branch: 'fresh' }, MODULES, { activate: true })).to.include('It is running');
      expect(await runningCode()).to.deep.include({ branch: 'fresh', modules: MODULES });
    });

    it('fails when the server refuses a 31st branch', async () => {
      for (let count = 1; count < 30; count++) await api.post('/api/user/clone-branch', { newName: `b${count}` });
      expect(await failureOf(upload({ ...entry, branch: 'fresh' }, MODULES))).to.match(/too many branches.*Delete one/);
    });

    it('gives its cron jobs a list of active rooms even in mid-tick, when the engine has taken it away', async () => {
      const cli = connect(entry.port + 1, entry.hostname);
      let printed = '';
      cli.on('data', chunk => (printed += chunk));
      const query = "storage.db.rooms.find({ status: 'normal', _id: { $nin: active } })";
      cli.write(
        `storage.env.smembers('taken').then(active => ${query}).then(() => 'found', String).then(s => s + '!')\n`,
      );
      await pWaitFor(() => /(found|function)!/.test(printed), { timeout: 30_000 }).finally(() => cli.destroy());
      expect(printed).to.include('found!');
    });

    it('has no login that would call an outside service', async () => {
      for (const service of ['steam', 'github', 'gitlab']) {
        expect(await failureOf(api.get(`/api/auth/${service}`))).to.include('this server is offline');
      }
    });
  });

  describe('without it', () => {
    before(async () => (server = await startPrivateServer(mod => path.basename(mod) !== 'screepsmod-auth')));
    after(() => server?.stop());

    it('fails, and names the mod', async () => {
      expect(await failureOf(upload(server.destination, MODULES))).to.include('Install screepsmod-auth');
    });
  });
});
