import { expect } from 'chai';
import { Recorder } from '../../sim/replay/recorder';
import { stampFortresses } from '../../sim/stamp/fortress';
import { BARRIERS } from '../../sim/world/fortress';
import { addStronghold } from '../../sim/npc/stronghold';
import { POSITIONS, groundAt } from '../../sim/geometry/terrain';
import { World } from '../../sim/world/world';
import { PICKET } from '../engine/support/bot';
import { hasBrowser, saveReplay, useBrowser } from '../engine/support/replay-page';
import { scratchPath } from '../engine/support/scratch';
import { fightersOf, neighboursAtWar, rangeOf, weakenFarSide } from '../engine/support/war';
import { WAR_BOOSTS, each, stock } from '../engine/support/works';
import { printTicks } from '../engine/support/figures';
import { longIt } from '../engine/support/long';

/** Two exits apart. The target is an open plain, so its wall has a far side that can be walked to. */
const [ATTACKER, TARGET] = ['W7N2', 'W7N4'];

describe('war', () => {
  let saved: string | undefined;
  const openReplay = useBrowser();

  async function atWar() {
    if (!saved) (await neighboursAtWar(TARGET, ATTACKER)).save((saved = scratchPath('war.world')));
    const world = await World.open({ file: saved, raids: false });
    const [us] = ['Picket', 'Rival'].map(id => world.join(id, PICKET, { cpu: 100 }));
    const room = world.room(TARGET);
    const isRazed = () => room.find({ type: { $in: ['spawn', 'tower'] } }).length === 0;
    return { world, us, room, isRazed };
  }

  longIt("razes another Picket's walled base within 3,000 ticks", async () => {
    const { world, us, isRazed } = await atWar();
    const recorder = new Recorder(world);
    await us.console(`bot.attack('${TARGET}')`);

    printTicks('A Picket at RCL 5 is razed', await world.runUntil(isRazed, 3000));

    expect(us.record.errors).to.eql([]);
    // The replay page is tried on this war, since another would take minutes.
    if (!hasBrowser) return;
    const replay = await openReplay(await saveReplay(recorder, 'war'));
    await replay.event(/Rival's spawn .* is destroyed by Picket's fighter/).click();
    await replay.showsRoom(TARGET);
    await replay.tab('Fight');
    await replay.shows('#fight', /Picket's fighter-\S+ \w+ spawn at/);
    await replay.tab('Events');
    await replay.event(`Rival has no spawn left in ${TARGET}`).click();
    expect(await replay.shows('#details', 'It is destroyed by')).to.match(/Hits\s+0 of 5,000/);
  });

  longIt('goes in by a weak stretch on the far side', async () => {
    const { world, us, room, isRazed } = await atWar();
    const wall = room.find(BARRIERS);
    const exit = POSITIONS.find(at => at.y === 49 && groundAt(room.terrain, at) !== 'wall')!;
    const weak = weakenFarSide(world, room, exit, 10_000);
    const fallen = () => wall.filter(barrier => !world.refresh(barrier));
    // Its wall repairers would have mended it long before a squad could come.
    const keepWeak = () =>
      fightersOf(us).some(creep => creep.room === TARGET) ||
      weak.forEach(barrier => world.update(barrier, { hits: 10_000 }));
    await us.console(`bot.attack('${TARGET}')`);

    const ticks = await world.runUntil(() => (keepWeak(), fallen().length > 0), 2000);

    expect(Math.min(...weak.map(barrier => rangeOf(barrier, fallen()[0])))).to.equal(0);
    expect(await us.console(`bot.why('${TARGET}')`))
      .to.match(/The plan is for .* to break in and destroy 2 . tower, 1 . spawn/)
      .and.match(/It goes in by the \w+ face, from \w+, because/)
      .and.match(/So far it has cost us \d+ in energy and boosts, and the owner has \d+ (less|more)/);
    printTicks('It is razed by a weak stretch on its far side', ticks + (await world.runUntil(isRazed, 4500 - ticks)));
    expect(us.record.errors).to.eql([]);
  });

  longIt('razes an RCL 7 Picket with a full storage and walls of a million hits, with boosts', async () => {
    const world = await World.open({ raids: false });
    const [us, rival] = ['Picket', 'Rival'].map(id => world.join(id, PICKET, { cpu: 100 }));
    const [home, room] = [us.settle(ATTACKER), rival.settle(TARGET)];
    for (const player of [us, rival]) await player.console("bot.set('remotes', false)");
    await stampFortresses(world, [home], 8);
    await stampFortresses(world, [room], 7);
    stock(world, room, 'storage', { energy: 1_000_000 });
    stock(world, home, 'terminal', each(WAR_BOOSTS, 6000));
    await us.console(`bot.attack('${TARGET}')`);

    const isRazed = () => room.find({ type: { $in: ['spawn', 'tower'] } }).length === 0;
    printTicks('A Picket at RCL 7 is razed, with boosts', await world.runUntil(isRazed, 4000));

    expect(us.record.errors).to.eql([]);
  });

  for (const level of [2, 3])
    longIt(`takes a level ${level} stronghold with boosts`, async () => {
      const world = await World.open({ raids: false });
      const us = world.join('Picket', PICKET, { cpu: 100 });
      const home = us.settle('W7N4');
      await stampFortresses(world, [home], 8);
      stock(world, home, 'terminal', each(WAR_BOOSTS, 6000));
      const core = await addStronghold(world, world.room('W6N4'), level);
      const boosted = new Set<string>();
      const look = () =>
        fightersOf(us).forEach(({ body }) =>
          (body as { boost?: string }[]).forEach(({ boost }) => boost && boosted.add(boost)),
        );

      printTicks(
        `A level ${level} stronghold falls, with boosts`,
        await world.runUntil(() => (look(), !world.refresh(core)), 4000),
      );

      expect([...boosted]).to.include('XUH2O');
      expect(us.record.errors).to.eql([]);
    });

  longIt('takes a level 1 stronghold among keepers with no command, and brings its loot home', async () => {
    const world = await World.open({ raids: false });
    const us = world.join('Picket', PICKET, { cpu: 100 });
    const [home, room] = [us.settle('W7N4'), world.room('W6N4')];
    await stampFortresses(world, [home], 8);
    const core = await addStronghold(world, room, 1);
    const goods = (objects: { store?: Record<string, number> }[]) =>
      objects
        .flatMap(({ store = {} }) => Object.entries(store))
        .filter(([type, amount]) => type !== 'energy' && amount > 0);

    const ticks = await world.runUntil(() => !world.refresh(core), 4000);
    const dropped = goods(room.find({ type: 'ruin' }));
    await world.runUntil(
      () =>
        goods(room.find({ type: { $in: ['container', 'ruin'] } })).length === 0 &&
        goods(us.find({ type: 'creep' })).length === 0,
      2000,
    );

    const loot = goods(home.find({ type: { $in: ['storage', 'terminal'] } }));
    printTicks('A level 1 stronghold falls', ticks);
    expect(dropped).not.to.eql([]);
    expect(loot.map(([type]) => type)).to.include.members(dropped.map(([type]) => type));
    expect(us.record.errors).to.eql([]);
  });
});
