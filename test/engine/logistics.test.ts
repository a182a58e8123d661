import { expect } from 'chai';
import type { RoomObject } from '../../sim/engine/objects';
import { World } from '../../sim/world/world';
import { countersOf } from './support/bot';
import { Colony, grownColony } from './support/colony';
import { longIt } from './support/long';
import { rangeOf } from './support/war';
import { heldIn, openWorks } from './support/works';

async function colonyWithContainer(hasStorage: boolean) {
  const colony = await grownColony();
  colony.room.setLevel(4);
  await colony.buildAtOnce();
  colony.removeAll('constructionSite');
  if (hasStorage) colony.updateAll(['storage'], { store: { energy: 5000 } });
  else colony.world.watchers.push({ before: () => colony.removeAll('storage', 'constructionSite') });
  const container = colony.room.find({ type: 'container' }).find(one => rangeOf(one, colony.room.controller) <= 4)!;
  return Object.assign(colony, {
    container,
    inContainer: (resource: string) => colony.world.refresh(container)!.store![resource] ?? 0,
  });
}

const named = (colony: Colony, role: string) => colony.player.find({ type: 'creep', name: { $regex: `^${role}-` } });

describe('logistics', () => {
  longIt('does not carry energy back to the spawn from a far controller', async () => {
    const colony = Colony.settle(await World.open({ raids: false }), 'W2N8');
    const { world, room } = colony;
    const isByController = (creep: RoomObject) => rangeOf(creep, room.controller) <= 5;
    const fetched = () =>
      world.engine.events.filter(
        ({ verb, actor }) =>
          verb === 'pickup' &&
          named(colony, 'hauler').some(
            hauler => hauler._id === actor && hauler.room === room.name && isByController(hauler),
          ),
      );
    expect(rangeOf(colony.spawn, room.controller)).to.be.above(30);

    world.watchers.push({ after: () => expect(fetched()).to.eql([]) });

    await world.run(1300);

    expect(colony.upgraded).to.be.above(200);
    colony.expectNoErrors();
  });

  longIt('runs an RCL 8 colony on its terminal when the storage is destroyed, and rebuilds it', async () => {
    const works = await openWorks();
    const { world } = works;
    // A colony builds quickly only with what it has beyond its reserve of 200,000.
    works.stock('terminal', { energy: 300_000 });
    works.removeAll('storage');
    works.updateAll(['spawn', 'extension'], { store: { energy: 0 } });

    await world.runUntil(() => works.held('energy', 'spawn', 'extension') > 10_000, 200);
    await world.runUntil(() => works.own('storage').length > 0, 1300);

    expect(works.held('energy', 'terminal'), 'left in the terminal').to.be.below(270_000);
    await world.runUntil(() => works.held('energy', 'storage') > 20_000, 200);
    works.expectNoErrors();
  });

  for (const hasStorage of [true, false])
    longIt(
      `clears a mineral out of the upgrade container, ${hasStorage ? 'into the storage' : 'with no store'}`,
      async () => {
        const colony = await colonyWithContainer(hasStorage);
        colony.world.update(colony.container, { store: { L: 2000, energy: 0 } });

        await colony.world.runUntil(() => colony.inContainer('L') === 0, 400);
        await colony.world.run(40);

        expect(colony.inContainer('L')).to.equal(0);
        expect(heldIn(colony.room, 'L', 'storage')).to.equal(hasStorage ? 2000 : 0);
        expect(heldIn(colony.room, 'L', 'creep')).to.equal(0);
        colony.expectNoErrors();
      },
    );

  longIt("unloads an adopted hauler's mineral, and brings in one that a creep died with", async () => {
    const colony = await colonyWithContainer(true);
    const [near, far] = [colony.freeTiles()[20], colony.freeTiles()[120]];
    const mule = colony.room.addCreep(
      [
        ['carry', 10],
        ['move', 10],
      ],
      near,
      { name: 'Mule', store: { energy: 0, O: 500 } },
    );
    colony.room.add(far, { type: 'energy', resourceType: 'Z', Z: 900 });

    await colony.world.runUntil(() => heldIn(colony.room, 'O', 'storage') === 500, 40);
    await colony.world.runUntil(() => heldIn(colony.room, 'Z', 'storage') > 600, 250);

    await colony.world.runUntil(() => colony.world.refresh(mule)!.store!.energy > 0, 200);
    colony.expectNoErrors();
  });
});

describe('the stall detector', () => {
  longIt('spawns no upgrader while the controller is blocked, and upgrades again afterwards', async () => {
    const colony = await grownColony();
    const { world, room } = colony;
    const before = new Set(named(colony, 'upgrader').map(({ name }) => name));
    world.update(room.controller, { upgradeBlocked: world.time + 1000 });

    for (let tick = 0; tick < 900; tick += 50) {
      await world.run(50);
      expect(named(colony, 'upgrader').filter(({ name }) => !before.has(name))).to.eql([]);
    }

    expect(countersOf(colony.player)['stalled.noWork']).to.be.at.least(1);
    await colony.worksWithin(300);
    colony.expectNoErrors();
  });

  longIt('notices an intent that returns OK and changes nothing, and finds the creep other work', async () => {
    const colony = await grownColony();
    const { world, player } = colony;
    const [miner] = named(colony, 'miner').filter(({ room, spawning }) => room === colony.room.name && !spawning);
    world.update(miner, { ageTime: world.time + 1400 });
    await player.console(`(harvest => Creep.prototype.harvest = function (source) {
      return this.room.name === '${colony.room.name}' ? OK : harvest.call(this, source);
    })(Creep.prototype.harvest), 0`);

    await world.runUntil(() => countersOf(player)['stalled.noEffect'], 350);

    const { creeps } = (player.memory as { picket: { creeps: Record<string, { mission: string }> } }).picket;
    expect(creeps[miner.name!].mission).not.to.include(`mining ${colony.room.name}`);
    colony.expectNoErrors();
  });
});
