import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { expect } from 'chai';
import pWaitFor from 'p-wait-for';
import { openAccount } from '../../sim/api/account';
import { GameSocket } from '../../sim/api/socket';
import { Completion } from '../../sim/live/completion';
import { GameConsole } from '../../sim/live/game-console';
import { longDescribe } from '../engine/support/long';
import { hasBrowser, useBrowser } from '../engine/support/replay-page';
import { expectCleanFailure, SECRET } from './support/failure';
import { playedAccount, type PlayedAccount } from './support/played-account';

const HTML = '<img src=x onerror=alert(1)>';

/** As a page or a program could ask, with any headers. */
const statusOf = (url: string, headers: Record<string, string>, body?: string) =>
  new Promise<number | undefined>((resolve, reject) => {
    const asked = request(url, { method: body ? 'POST' : 'GET', headers }, response =>
      resolve(response.resume().statusCode),
    );
    asked.on('error', reject).end(body);
  });

longDescribe('a live account', function () {
  this.timeout(600_000);
  let live: PlayedAccount;
  const picket = (...args: string[]) => live.project.picket(...args);
  const evaluate = (expression: string) => picket('console', 'live', '-e', expression).result;
  const untilTick = (tick: number) => pWaitFor(async () => (await live.time()) >= tick, { interval: 100 });
  before(async () => (live = await playedAccount()));
  after(() => live?.stop());

  describe('in the console', () => {
    it("prints one command's lines and value, with nothing that could control the terminal", async () => {
      const command = String.raw`console.log('a<b & \x1b[2J\x9b\r'); var x = 6; "é'" + x * 7`;
      expect(await evaluate(command)).to.eql({ exitCode: 0, output: "a<b & \\u001b[2J\\u009b\\u000d\né'42\n" });
    });

    it('fails on a command that throws, and on one that is too long', async () => {
      expectCleanFailure(await evaluate('nothing.here'), 'ReferenceError: nothing is not defined');
      expectCleanFailure(await evaluate(`'${'x'.repeat(2000)}'`), 'expression size is too large');
    });

    it('answers the lines of its input in order, and ends with them', async () => {
      const run = picket('console', 'live');
      run.input.end('global.kept = 5\n\nkept + 1\n');
      expect((await run.result).output).to.match(/^The console of player1 on .*\n5\n6\n$/);
    });

    it('completes paths and names from the running script', async () => {
      const account = await openAccount(live.entry);
      const socket = await GameSocket.open(account.api, () => undefined);
      const completion = new Completion(new GameConsole(account, socket, () => undefined));
      const answers = [];
      for (const line of ['1 + RawM', 'Game.spawns.Spawn1.recyc', 'why("Spa', 'nothing.he', 'call().he'])
        answers.push(await completion.of(line));
      socket.close();
      expect(answers.map(([names]) => names)).to.eql([['RawMemory'], ['recycleCreep'], ['Spawn1'], [], []]);
    });
  });

  for (const command of ['console', 'watch', 'pull']) {
    it(`is refused to ${command} with a wrong password, which DEBUG does not print either`, async () => {
      live.project.env.DEBUG = '*';
      const run = picket(command, 'wrong');
      delete live.project.env.DEBUG;
      expectCleanFailure(await run.result, 'refused the login');
    });
  }

  describe('in the live view', () => {
    const open = useBrowser();
    let watch: ReturnType<typeof picket>;
    let address: string;
    before(async () => {
      watch = picket('watch', 'live', 'w7n3');
      await watch.prints('Open this in a browser:\n');
      address = (await watch.prints('\n')).trim();
    });
    after(async () => expect(await watch.stop()).to.include({ exitCode: 0 }));

    it('refuses a room that the server lacks', async () =>
      expectCleanFailure(await picket('watch', 'live', 'W99N99').result, 'has no room W99N99'));

    it('answers only its own page, on 127.0.0.1', async () => {
      const { origin, hostname } = new URL(address);
      const typing = `${address}console`;
      expect(hostname).to.equal('127.0.0.1');
      expect([
        await statusOf(address, {}),
        await statusOf(typing, { origin }, 'Memory.own = 1'),
        await statusOf(`${origin}/`, {}),
        await statusOf(address, { host: 'other.example' }),
        await statusOf(`${address}news`, { origin: 'http://other.example' }),
        await statusOf(typing, { origin: 'http://127.0.0.1:1' }, 'Memory.other = 1'),
        await statusOf(typing, { origin: 'null' }, 'Memory.other = 1'),
        await statusOf(typing, {}, 'Memory.other = 1'),
      ]).to.eql([200, 200, 404, 403, 403, 403, 403, 403]);
      expect((await evaluate('[Memory.own, Memory.other]')).output).to.equal('1,\n');
    });

    (hasBrowser ? it : it.skip)('follows the game, takes a command, and goes back in time', async () => {
      const view = await open(address);
      const { page } = view;
      await view.until(async () => (await view.colourAt({ x: 10, y: 10 })).join() === '255,0,0,255');
      await page.fill('#command', `'${HTML}' + 6 * 7`);
      await page.keyboard.press('Enter');
      await view.shows('#console-lines .answer', `${HTML}42`);

      await page.getByRole('button', { name: 'Pause' }).click();
      await view.drawn();
      const paused = await view.tick();
      await untilTick(paused + 60);
      const shown = paused.toLocaleString('en-US');
      await view.shows('#tick', new RegExp(`Tick ${shown} of (?!${shown}$)`));
      await page.getByRole('button', { name: 'Live' }).click();
      await view.until(async () => (await view.tick()) >= paused + 50);
      await page.selectOption('#objects', { label: 'a' });
      await view.tab('Story');
      await view.shows('#story', /W7N3 {2}harvests energy from source at/);
      await view.tab('Events');
      await view.event('player1 types:').click();
      await view.until(async () => (await view.tick()) <= paused + 1);

      expect(await page.locator('img').count()).to.equal(0);
      expect(await page.content()).not.to.include(SECRET);
    });
  });

  it('is pulled, and the world plays its next 100 ticks as the server does', async () => {
    const flag = { room: 'W4N3', x: 25, y: 25, name: 'apart', color: 1, secondaryColor: 1 };
    await live.api.post('/api/game/create-flag', flag);
    await live.api.post('/api/user/memory-segment', { segment: 8, data: 'gz:as it is' });
    await untilTick(200);
    await live.cli('system.pauseSimulation()');
    await setTimeout(1000);
    const start = await live.time();
    const pulled = await picket('pull', 'live').result;
    await live.cli('system.resumeSimulation()');
    const file = `live-${start}.world`;
    expect(pulled.output)
      .to.match(/colonies 1, creeps [2-9], segments 2/)
      .and.include(file);
    const text = readFileSync(live.project.path(file), 'utf8');
    expect(text).to.include('apart~').and.include('"gz:as it is"').and.not.include(SECRET);
    const later = Math.ceil(start / 10) * 10 + 100;

    const flags = ['--bot', 'other.js', '--ticks', '111', '--console', `111: Memory.seen[${later}]`];
    const played = await picket('play', '--world', file, ...flags).result;
    await untilTick(later + 1);

    const { output: onServer } = await evaluate(`Memory.seen[${later}]`);
    expect(onServer).to.include('"roomName":"W8N3"').and.include('Zoë');
    expect(played.output).to.include(onServer);
    expect(played.exitCode).to.equal(0);
  });

  it('is followed again when the server has been down, which other commands say', async () => {
    const tail = picket('console', 'live');
    await tail.prints('The console of');
    await live.server.restart(async () => {
      await tail.prints('Lost the connection');
      expectCleanFailure(await picket('pull', 'live', '--out', 'down.world').result, 'ECONNREFUSED');
    });
    await tail.prints('Connected again');

    await evaluate('console.log("back" + 1)');

    await tail.prints('back1\n');
    expect(readdirSync(live.project.folder).join()).not.to.include('down.world');
  });
});
