import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { execa } from 'execa';
import { Recorder } from '../../../sim/replay/recorder';
import { World } from '../../../sim/world/world';
import { longDescribe } from '../support/long';
import { HOME } from '../support/colony';
import { printed } from '../support/printing';
import { hasBrowser, saveReplay, useBrowser } from '../support/replay-page';
import { scratchPath } from '../support/scratch';
import { script } from '../support/scripts';

/** Another bot, with three creeps beside its spawn. */
async function recordScript(body: string) {
  const world = await World.open({ raids: false });
  const { a, b } = world.draw(HOME, 'C.a.\n.bbb\nS...', { at: { x: 24, y: 24 }, rest: 'plain' });
  const player = world.join('Other', script(body));
  const room = player.settle(HOME, { at: a[0] });
  b.forEach((tile, i) => room.addCreep(['work', 'carry', 'move'], tile, { name: `c${i}` }));
  return { world, room, player, recorder: new Recorder(world, { asksForReasons: true, asksForOverlays: true }) };
}

(hasBrowser ? longDescribe : describe.skip)('the replay of', () => {
  const open = useBrowser();
  const file = scratchPath('run.html');
  const play = (...args: string[]) =>
    execa(process.execPath, ['sim/launch.js', 'play', '--replay', file, '--bot', 'dist', ...args], {
      reject: false,
      all: true,
      detached: true,
    });

  it("another bot shows its creeps' Memory, its drawings and its waste", async () => {
    const { world, room, recorder } = await recordScript(`
      const { c0, c1 } = Game.creeps;
      c0.harvest(c0.pos.findClosestByRange(FIND_SOURCES));
      Object.assign(c1.memory, { role: 'idler', _move: 'a path' });
      new RoomVisual().circle(10, 10);`);
    room.add({ x: 10, y: 10 }, { type: 'energy', resourceType: 'energy', energy: 2900 });
    await world.run(120);
    const replay = await open(await saveReplay(recorder, 'waste'));

    const waste = await replay.page.locator('#events .waste').allInnerTexts();
    expect(waste.map(line => line.split('  ')[2])).to.have.members([
      'Other spawns nothing for 121 ticks',
      "Other's c1 stalls at 26,25 for 121 ticks",
      "Other's c2 stalls at 27,25 for 121 ticks",
      'The pile of energy at 10,10 rots: it loses 363 in 121 ticks',
    ]);
    await replay.event('c1 stalls').click();
    await replay.goTo(50);
    expect(await replay.shows('#details', 'role: idler'))
      .to.include('has stood still')
      .and.not.include('path');
    await replay.switchOn('as drawn');
    await replay.shows('#notes', 'drawn at this tick');
  });

  it('each kind of end tells it, and a nuke what it killed', async () => {
    const { world, room, player, recorder } = await recordScript(`
      const { c0, c1 } = Game.creeps;
      if (c0) c0.suicide();
      if (c1) Game.spawns.Spawn1.recycleCreep(c1);`);
    room.addCreep(['move'], { x: 5, y: 5 }, { name: 'old', ageTime: world.time + 3 });
    world.update(player.find({ name: 'c2' })[0], { store: { energy: 40 } });
    room.add({ x: 26, y: 24 }, { type: 'nuke', landTime: world.time + 10, launchRoomName: HOME });
    await world.run(12);
    const replay = await open(await saveReplay(recorder, 'ends'));

    expect(await replay.shows('#events', 'The nuke lands'))
      .to.include('A nuke will land at 26,24 at tick 10')
      .and.include("Other's spawn at 26,24 is destroyed by nuke at 26,24 (10,000,000)");
    for (const [name, end] of Object.entries({
      c0: 'commits suicide',
      c1: 'is recycled',
      old: 'dies of old age',
      c2: 'is killed by a nuke',
    })) {
      await replay.goTo(0);
      await replay.select(name);
      await replay.goTo(12);
      await replay.shows('#details', `It ${end}`);
    }
    expect(await replay.page.innerText('#details')).to.match(/Hits\s+0 of 300/);
    await replay.event('The nuke lands').click();
    expect(await replay.shows('#details', 'It lands')).to.include('at tick 10');
    expect(
      await replay.page.locator('#events button', { hasText: /nuke lands|killed|no spawn left/ }).allInnerTexts(),
    ).to.satisfy((lines: string[]) => lines.length === 3 && lines.every(line => line.startsWith('10 ')));
    const [red, , blue] = await replay.colourAt({ x: 24, y: 22 });
    expect(red - blue, 'the blast').to.be.above(100);
    await replay.tab('Plots');
    await replay.shows('#plots', 'lost 340');
  });

  it('a stall shows the creep while it stands, with the reason that held for longest', async () => {
    const { world, recorder } = await recordScript(`
      const { c0 } = Game.creeps;
      Memory.ticks = (Memory.ticks || 0) + 1;
      if (Memory.ticks === 5) c0.harvest(c0.pos.findClosestByRange(FIND_SOURCES));
      const reason = Memory.ticks < 20 ? 'early' : Memory.ticks < 100 ? 'bored' : 'late';
      global.bot = { missions: () => '  idling: x\\n    c0 is ' + reason };`);
    await world.run(130);
    const replay = await open(await saveReplay(recorder, 'stall'));

    await replay.event(/^6 .*c0 stalls at 25,25 for 125 ticks: bored/).click();

    expect(await replay.shows('#details', 'has stood still')).to.match(/Why\s+bored/);
  });

  it('a siege that towers outrepair shows each victim with both sides', async () => {
    const { world, room, recorder } = await recordScript(`
      const [tower, rampart] = ['tower', 'rampart'].map(structureType => _.find(Game.structures, { structureType }));
      tower.repair(rampart);`);
    room.setLevel(3);
    room.addStructure('tower', { x: 20, y: 20 }, { store: { energy: 1000 } });
    room.addStructure('rampart', { x: 22, y: 20 }, { hits: 5000 });
    world.update(room.controller, { safeMode: null });
    const rival = world.join(
      'Rival',
      script('Game.creeps.ram.dismantle(Game.creeps.ram.room.lookForAt(LOOK_STRUCTURES, 22, 20)[0]);'),
    );
    room.addCreep([['work', 10]], { x: 23, y: 20 }, { user: rival.id, name: 'ram' });
    await world.run(3);

    const replay = await open(await saveReplay(recorder, 'siege'), { address: '#tick=2&tab=fight' });

    expect((await replay.shows('#fight', 'rampart')).split(/\n+/)).to.eql([
      "Other's rampart at 22,20 gains 300 (−500 +800): 5,600 hits left",
      "Rival's ram dismantles rampart at 22,20 for 500",
      "Other's tower at 20,20 repairs rampart at 22,20 by 800 hits",
    ]);
  });

  it('a repair books it once, and a deposit is seen to be mined', async () => {
    const { world, room, player, recorder } = await recordScript(`
      const { c1, c2 } = Game.creeps;
      c1.repair(c1.pos.findClosestByRange(FIND_STRUCTURES, { filter: { structureType: 'road' } }));
      c2.harvest(c2.pos.findClosestByRange(FIND_DEPOSITS));`);
    world.update(player.find({ name: 'c1' })[0], { store: { energy: 40 } });
    room.addStructure('road', { x: 26, y: 27 }, { hits: 100 });
    room.add({ x: 28, y: 25 }, { type: 'deposit', depositType: 'metal', harvested: 0, decayTime: world.time + 1000 });
    await world.run(3);
    const replay = await open(await saveReplay(recorder, 'repair'), { address: '#tick=1' });

    expect(await replay.select('c2')).to.include('harvests 1 metal from metal deposit at 28,25');
    expect(await replay.page.locator('#plots').textContent()).to.include('building 0repair 1');
  });

  it('a run with a rival has both sides, and says why it has no overlays', async () => {
    await play('--rival', 'dist', '--ticks', '30');
    const replay = await open(file, { address: '#tick=30' });
    const [, rivals] = await replay.page.locator('#room option').allInnerTexts();

    await replay.page.selectOption('#room', rivals);

    await replay.shows('#details', 'Rival, level 1');
    expect(await replay.select('miner-'))
      .to.match(/Why\s+\w+/)
      .and.match(/Owner\s+Rival/);
    expect(await replay.page.locator('#plots').textContent()).to.match(/Rival \d[\d,]{2,}/);
    await replay.tab('Overlays');
    expect(await replay.page.innerText('#no-overlays')).to.include('not with a rival');
  });

  it('a run that Ctrl-C has ended opens, and reaches its last tick', async () => {
    const run = play('--log', '--ticks', '100000');
    await printed(run, 'Picket has run this account');
    process.kill(-run.pid!, 'SIGINT');
    const ticks = Number(/The replay of (\d+) ticks/.exec((await run).stdout)![1]);

    const replay = await open(file, { address: '#tick=100000' });

    await replay.showsTick(ticks);
    expect(await replay.select('spawn')).to.match(/Owner\s+Picket/);
  });
});

longDescribe('an engine test that fails', () => {
  it('leaves a replay', async () => {
    const [test, world, hooks] = [
      scratchPath('failing.test.mjs'),
      'sim/world/world.ts',
      'test/engine/support/replays.ts',
    ].map(name => path.resolve(name));
    writeFileSync(
      test,
      `import { World } from '${pathToFileURL(world).href}'; it('goes wrong', async () => (await World.open()).runUntil(() => false, 3));`,
    );
    const mocha = [
      path.resolve('node_modules/mocha/bin/mocha.js'),
      '--no-config',
      '--timeout=100000',
      '--require',
      hooks,
      test,
    ];

    await execa(process.execPath, ['--no-node-snapshot', '--import', import.meta.resolve('tsx'), ...mocha], {
      env: { PICKET_REPLAYS: scratchPath('replays') },
      cwd: path.dirname(test),
      reject: false,
    });

    expect(existsSync(scratchPath('replays/goes-wrong.html'))).to.equal(true);
    expect(readFileSync(scratchPath('replays/goes-wrong.html'), 'utf8')).to.include('"lastTick":3');
  });
});
