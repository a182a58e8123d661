import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { expect } from 'chai';
import pWaitFor from 'p-wait-for';
import { Api } from '../../sim/api/api';
import type { News } from '../../sim/replay/replay';
import { localDestination } from '../../sim/serve/account';
import { choosePorts } from '../../sim/serve/ports';
import { ensureServer } from '../../sim/server/install';
import { longDescribe } from '../engine/support/long';
import { expectCleanFailure } from './support/failure';
import { memoryWhen } from './support/memory';
import { freePorts } from './support/ports';
import { serverCli } from './support/private-server';
import { Project } from './support/project';
import { backupsIn } from './support/workplace';

longDescribe('the serve command', function () {
  // The first run installs the server.
  this.timeout(600_000);
  let project: Project;
  let port: number;
  let directions: string;
  let serving: ReturnType<Project['picket']>;

  const serve = (onPort = port, ...args: string[]) => project.picket('serve', '--port', String(onPort), ...args);
  const log = (name: string) => readFileSync(project.path(`.world/${name}.log`), 'utf8');

  /** Waits until this version of the bot has run, and returns its Memory. */
  const memoryAfter = (version: string) => memoryWhen<Record<string, number[]>>(port, memory => version in memory);

  function liveProcesses() {
    const started = [...log('launcher').matchAll(/process (\d+) started/g)].map(match => Number(match[1]));
    expect(started).to.have.length(5);
    return started.filter(pid => {
      try {
        return process.kill(pid, 0);
      } catch {
        return false;
      }
    });
  }

  before(async () => {
    await ensureServer();
    project = new Project();
    port = (await freePorts()).game;
    serving = serve();
    directions = await serving.prints('The server is ready');
    expect(directions).to.include('placed its first spawn');
  });
  after(() => project.remove());

  it('plays the bot, listening on 127.0.0.1 only', async () => {
    expect(await memoryAfter('first')).to.have.property('first');
    expect(log('logs/backend')).to.include(`Game server listening on 127.0.0.1:${port}`);
    expect(log('logs/backend')).to.include(`CLI listening on 127.0.0.1:${port + 1}`);
  });

  it("signs the game client in as the bot's account, without asking Steam", async () => {
    const local = localDestination(port);
    const { token } = await new Api(local).post<{ token: string }>('/api/auth/steam-ticket', { ticket: '00' });
    const client = new Api({ ...local, token });
    await client.signIn();
    expect(await client.get('/api/auth/me')).to.include({ username: 'picket' });
    expect(await client.get('/api/user/world-status')).to.include({ status: 'normal' });
  });

  it('prints the address of a live view, which follows more rooms than the server would send', async () => {
    const [address] = /http:\S+/.exec(directions)!;
    const api = new Api(localDestination(port));
    await api.signIn();
    const { _id: user } = await api.get<{ _id: string }>('/api/auth/me');
    const creep = { type: 'creep', user, body: [{ type: 'move', hits: 100 }], hits: 100, hitsMax: 100, store: {} };
    const atExits = [
      { ...creep, name: 'west', room: 'W7N3', x: 1, y: 25 },
      { ...creep, name: 'north', room: 'W7N3', x: 25, y: 1 },
    ];
    expect(await serverCli(port, `storage.db['rooms.objects'].insert(${JSON.stringify(atExits)})`)).to.include('west');
    const news = async () => (await (await fetch(`${address}news`)).json()) as News;

    await pWaitFor(async () => Object.keys((await news()).replay.rooms).length >= 3, {
      interval: 200,
      timeout: 60_000,
    });
    const { lastTick } = (await news()).replay;
    await pWaitFor(async () => (await news()).replay.lastTick > lastTick + 1, { interval: 200, timeout: 60_000 });

    expect((await news()).lines).to.eql([]);
  });

  it('refuses a port that is in use', async () => {
    expectCleanFailure(await serve(port, '--world', 'other').result, `Port ${port} is in use`);
    expect(existsSync(project.path('other'))).to.equal(false);
  });

  it('refuses a bad picket.json before it starts a server', async () => {
    project.write('picket.json', '{ "allies": "Ada" }');
    const result = await serve((await freePorts()).game, '--world', 'unstarted').result;
    rmSync(project.path('picket.json'));
    expectCleanFailure(result, 'line 1: allies must be a list');
    expect(readdirSync(project.path('unstarted'))).to.deep.equal([]);
  });

  it('refuses a world that is in use', async () => {
    expectCleanFailure(await serve((await freePorts()).game).result, 'Another server is using the world');
  });

  it('stops every process on Ctrl-C, resumes with the new code and loses nothing, and stops even when killed', async () => {
    const before = await memoryAfter('first');
    const api = new Api(localDestination(port));
    await api.signIn();
    const code = async () => (await api.get<{ modules: object }>('/api/user/code')).modules;
    const settings = { 'picket.json': 'module.exports = {"allies":["Ada"]};\n' };
    const edited = { ...(await code()), ...settings, notes: 'added by hand' };
    await api.post('/api/user/code', { modules: edited });
    // Too late for the storage's own periodic save.
    await api.post('/api/user/clone-branch', { branch: 'default', newName: 'last-moment' });
    const { exitCode, output } = await serving.stop('SIGINT');
    expect(exitCode, output).to.equal(0);
    expect(output).to.include('The world is saved');
    expect(liveProcesses()).to.deep.equal([]);

    project.writeBot('second');
    serving = serve();
    expect(await serving.prints('The server is ready')).to.include('resumes at tick');
    await api.signIn();
    expect(await api.get('/api/user/code', { branch: 'last-moment' })).to.have.property('modules');
    expect(await code()).to.include(settings);
    expect(backupsIn(project.folder).map(backup => backup.modules)).to.deep.equal([edited]);
    const after = await memoryAfter('second');
    expect(after.first[0]).to.equal(before.first[0]);
    expect(after.second[0]).to.be.at.least(before.first[1]);

    await serving.stop('SIGKILL');
    await pWaitFor(() => liveProcesses().length === 0, { timeout: 60_000 });
    expect(await choosePorts(port)).to.include({ game: port });
  });
});
