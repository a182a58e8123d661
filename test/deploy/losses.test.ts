import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from 'chai';
import { execa } from 'execa';
import { rollup } from 'rollup';
import sinon from 'sinon';
import type { Api } from '../../sim/api/api';
import type { Destination } from '../../sim/api/destination';
import { modulesOf, type Modules } from '../../sim/deploy/modules';
import { restore } from '../../sim/deploy/restore';
import { withSettings } from '../../sim/deploy/settings-module';
import { stamp } from '../../sim/deploy/stamp';
import { upload } from '../../sim/deploy/upload';
import { longDescribe } from '../engine/support/long';
import { failureOf } from './support/failure';
import { startPrivateServer, type PrivateServer } from './support/private-server';
import { BACKUPS, backupsIn, useWorkplace } from './support/workplace';

const OTHER_BOT = { main: 'require("roles/miner"); // é', 'roles/miner': 'mine();', paths: { binary: 'AGFzbQEAAAA=' } };
const ADA = { allies: ['Ada'] };
const BO = { allies: ['Bo'] };

async function stamped(version: string): Promise<Modules> {
  const source = { name: 'source', resolveId: (id: string) => id, load: () => `export const loop = '${version}';` };
  const { output } = await (await rollup({ input: 'main', plugins: [source, stamp()] })).generate({ format: 'cjs' });
  return { ...modulesOf({ main: output[0] }), 'main.js.map': `module.exports = '${version}';` };
}

longDescribe('what a branch of the official private server held before a push', function () {
  // The first run installs the server.
  this.timeout(600_000);
  let server: PrivateServer;
  let entry: Destination;
  let api: Api;
  let first: Modules;
  let second: Modules;
  before(async () => {
    [first, second] = [await stamped('first'), await stamped('second')];
    server = await startPrivateServer();
  });
  after(() => server?.stop());
  beforeEach(async () => ({ entry, api } = await server.newAccount()));
  const printed = useWorkplace();

  const put = (modules: object, newName = 'default') =>
    api.post('/api/user/clone-branch', { newName, defaultModules: modules });
  const held = async (branch = '$activeWorld') =>
    (await api.get<{ modules: object }>('/api/user/code', { branch })).modules;
  const saved = () => backupsIn().map(backup => backup.modules);

  describe('settings', () => {
    beforeEach(() => put(withSettings(first, ADA)));
    const other = () => ({ ...entry, branch: 'other' });

    it('stay when there is no file', async () => {
      await upload(entry, second);
      expect(await held()).to.deep.equal(withSettings(second, ADA));
      expect(printed()).to.include('Kept the settings of branch "default", {"allies":["Ada"]}');
      expect(saved()).to.deep.equal([]);
    });

    it('are replaced by a file, even an empty one, and printed', async () => {
      await upload(entry, withSettings(second, {}));
      expect(await held()).to.deep.equal(withSettings(second, {}));
      expect(printed()).to.include('replace the settings of branch "default", {"allies":["Ada"]}');
      expect(saved()).to.deep.equal([]);
    });

    it('go along to a new branch that is activated', async () => {
      await upload(other(), second, { activate: true });
      expect(await held()).to.deep.equal(withSettings(second, ADA));
    });

    it('go along to a branch that the player may activate later', async () => {
      await put(first, 'other');
      await upload(other(), second);
      expect(await held('other')).to.deep.equal(withSettings(second, ADA));
    });

    it("stay on an idle branch that has its own, and the world's are named", async () => {
      await put(withSettings(first, BO), 'other');
      await upload(other(), second);
      expect(await held('other')).to.deep.equal(withSettings(second, BO));
      expect(printed()).to.include('The world runs with other settings');
    });

    it('that differ between two branches stop an activation, until a file decides', async () => {
      await put(withSettings(first, BO), 'other');
      const message = await failureOf(upload(other(), second, { activate: true }));
      expect(message).to.match(/Nothing was sent.*"Ada".*"Bo".*picket\.json/);
      expect(await held()).to.deep.equal(withSettings(first, ADA));
      expect(await held('other')).to.deep.equal(withSettings(first, BO));

      await upload(other(), withSettings(second, BO), { activate: true });
      expect(await held()).to.deep.equal(withSettings(second, BO));
    });

    it('that are the same on both branches do not stop an activation', async () => {
      await put(withSettings(first, ADA), 'other');
      await upload(other(), second, { activate: true });
      expect(await held()).to.deep.equal(withSettings(second, ADA));
    });

    it('written by hand stay too, and are saved before a file replaces them', async () => {
      const byHand = { 'picket.json': 'module.exports = { allies: ["Ada"] }; // until May' };
      await put({ ...first, ...byHand });
      await upload(entry, second);
      await upload(entry, withSettings(second, BO));
      expect(saved()).to.deep.equal([{ ...second, ...byHand }]);
    });
  });

  describe('code', () => {
    it('of another bot is saved once and whole, where git ignores it, and can be put back', async () => {
      await execa('git', ['init']);
      await put(OTHER_BOT);
      await upload(entry, first);
      await upload(entry, second);
      expect(saved()).to.deep.equal([OTHER_BOT]);
      const [{ file }] = backupsIn();
      expect(printed()).to.include(`Saved branch "default" in ${path.resolve(file)}`);
      expect((await execa('git', ['status', '--porcelain'])).stdout).to.equal('');

      expect(await restore(entry, file)).to.include('It is running in the world');
      expect(await held()).to.deep.equal(OTHER_BOT);
      await restore({ ...entry, branch: 'old' }, file, { activate: true });
      expect(await api.get('/api/user/code')).to.deep.include({ branch: 'old', modules: OTHER_BOT });
    });

    for (const [what, change] of Object.entries({
      "a module added beside Picket's": () => ({ notes: 'mine' }),
      "an edit of Picket's bundle": () => ({ main: first.main.replace('first', 'mine') }),
      "another bot beside Picket's source map": () => ({ main: OTHER_BOT.main }),
    })) {
      it(`is saved when it has ${what}`, async () => {
        await put({ ...first, ...change() });
        await upload(entry, second);
        expect(saved()).to.deep.equal([{ ...first, ...change() }]);
      });
    }

    it('is not saved from a new account, or from blank modules', async () => {
      await upload(entry, first);
      await put({ main: '\n', other: '' });
      await upload(entry, first);
      expect(readdirSync('.')).to.deep.equal([]);
    });

    it('never replaces an earlier backup, even one made in the same millisecond', async () => {
      await put(OTHER_BOT);
      const clock = sinon.useFakeTimers({ now: Date.now(), toFake: ['Date'] });
      try {
        await upload(entry, first);
        await put({ main: 'third' });
        expect(await failureOf(upload(entry, first))).to.include('EEXIST');
      } finally {
        clock.restore();
      }
      await upload(entry, first);
      expect(saved()).to.deep.equal([OTHER_BOT, { main: 'third' }]);
    });

    it('stays on the server when it cannot be saved', async () => {
      await put(OTHER_BOT);
      writeFileSync(BACKUPS, '');
      expect(await failureOf(upload(entry, first))).to.match(/Nothing was sent.*could not be saved/);
      expect(await held()).to.deep.equal(OTHER_BOT);
    });

    it('cannot leave the folder or control the terminal through its names', async () => {
      const branch = '../../up';
      const modules = {
        main: 'x',
        'a/../../../out': 'x',
        '\u001b[2J\u009b\u202e': 'x',
        'picket.json': '\u001b[2J\u009b',
      };
      await put(modules, branch);
      await upload({ ...entry, branch }, first);
      expect(saved()).to.deep.equal([modules]);
      expect(readdirSync('.')).to.deep.equal([BACKUPS]);
      expect(printed()).to.include('"\\u001b[2J\\u009b\\u202e"');
      expect(printed()).to.match(/^[ -~\n]+$/);
    });

    it('is saved before a restore takes its settings away', async () => {
      await put(OTHER_BOT);
      await upload(entry, withSettings(first, ADA));
      await restore(entry, backupsIn()[0].file);
      expect(saved()).to.deep.equal([OTHER_BOT, withSettings(first, ADA)]);
    });

    it('is not replaced by a backup that was cut short', async () => {
      await put(OTHER_BOT);
      await upload(entry, first);
      writeFileSync('cut.json', readFileSync(backupsIn()[0].file, 'utf8').slice(0, -20));
      expect(await failureOf(restore(entry, 'cut.json'))).to.include('not a whole backup');
      expect(await held()).to.deep.equal(first);
    });
  });
});
