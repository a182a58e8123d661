import path from 'node:path';
import { expect } from 'chai';
import type { Api } from '../../sim/api/api';
import type { Destination } from '../../sim/api/destination';
import { upload } from '../../sim/deploy/upload';
import { failureOf, SECRET } from './support/failure';
import { serverCli, startPrivateServer, type PrivateServer } from './support/private-server';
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
      expect(message).to.include('refused the login');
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
      const query = "storage.db.rooms.find({ status: 'normal', _id: { $nin: active } })";
      const line = `storage.env.smembers('taken').then(active => ${query}).then(() => 'found')`;
      expect(await serverCli(entry.port, line)).to.equal('"found"');
    });

    it('signs in again when its token has expired', async () => {
      api.client.token = 'expired';
      expect(await api.get('/api/auth/me')).to.include({ username: entry.email });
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
