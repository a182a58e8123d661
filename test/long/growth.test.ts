import { expect } from 'chai';
import { INVADER } from '../../sim/engine/objects';
import { addCreeps, entranceOf } from '../../sim/rival/partner';
import { REMOTE_TICKS, stampFortresses } from '../../sim/stamp/fortress';
import type { BodyPart } from '../../sim/world/creeps';
import { World } from '../../sim/world/world';
import { PICKET } from '../engine/support/bot';
import { HOME } from '../engine/support/colony';
import { printTicks } from '../engine/support/figures';
import { longIt } from '../engine/support/long';

async function fortress(name: string, level: number, gcl: number) {
  const world = await World.open();
  const us = world.join('Picket', PICKET, { cpu: 100, gcl: 1 });
  await stampFortresses(world, [us.settle(name)], level, { ticks: REMOTE_TICKS });
  return { world, us: world.join('Picket', PICKET, { cpu: 100, gcl }) };
}

describe('growth beyond one room', () => {
  longIt(
    'has a working spawn in a second room within 6,000 ticks, with miners and reservers from the first',
    async () => {
      const { world, us } = await fortress(HOME, 6, 3);

      const ticks = await world.runUntil(
        () => us.find({ type: 'spawn' }).some(({ room, spawning }) => room !== HOME && spawning),
        6000,
      );

      printTicks('From RCL 6, a spawn is working in a second room, with no command', ticks);
      const [{ room: child }] = us.find({ type: 'spawn', room: { $ne: HOME } });
      const fromParent = (role: string) =>
        us
          .find({ type: 'creep' })
          .some(({ name }) => name!.startsWith(`${role}-${child}`) && name!.endsWith(HOME.toLowerCase()));
      expect(fromParent('miner')).to.equal(true);
      await world.runUntil(() => fromParent('reserver'), 1200);
      expect(us.record.errors).to.eql([]);
    },
  );

  longIt('scouts for a second room shortly before the GCL allows one, and claims nothing yet', async () => {
    const { world, us } = await fortress(HOME, 4, 1);
    const wanted = () => Object.keys((us.memory as { picket: { wanted?: object } }).picket.wanted ?? {});
    await world.run(60);
    expect(wanted()).to.eql([]);

    world.engine.storage.update('users', us.id, { gcl: 900_000 });
    await world.runUntil(() => wanted().length > 0, 60);

    expect(await us.console('bot.status()')).to.match(/Claiming +nothing/);
    expect(us.record.errors).to.eql([]);
  });

  longIt('mines the keeper room next door at RCL 7, loses no worker there, and clears it of invaders', async () => {
    const { world, us } = await fortress('W7N4', 7, 1);
    const room = world.room('W6N4');
    const mined = () =>
      room.find({ type: 'source' }).reduce((sum, source) => sum + Number(source.invaderHarvested ?? 0), 0);
    await world.runUntil(() => mined() > 0, 3000);
    const killed = new Set<unknown>();

    for (let tick = 0; tick < 1500; tick++) {
      await world.step();
      for (const grave of room.find({ type: 'tombstone', user: us.id, creepTicksToLive: { $gt: 50 } }))
        killed.add(grave.creepName);
    }

    console.log(`      ${mined()} energy in 1,500 ticks`);
    expect([...killed]).to.eql([]);
    expect(mined()).to.be.above(20_000);

    const gunner: BodyPart[] = [
      ['move', 5],
      ['ranged_attack', 3],
    ];
    const healer: BodyPart[] = [
      ['move', 5],
      ['heal', 5, 'XLHO2'],
    ];
    const invaders = addCreeps(us, room, entranceOf(room, 0), [gunner, healer], { user: INVADER });
    await world.runUntil(() => invaders.every(invader => !world.refresh(invader)), 900);
    const before = mined();
    await world.runUntil(() => mined() > before + 1000, 600);
    expect(us.record.errors).to.eql([]);
  });
});
