import { expect } from 'chai';
import { countersOf } from './support/bot';
import { type Colony, grownColony } from './support/colony';

const OF_TERRAIN_ALONE = ['rebuilt.transform', 'rebuilt.regions'];

/** What is rebuilt in the next ticks. Creeps are put back after each, because one that is somewhere new needs a path. */
async function rebuiltIn(colony: Colony, ticks: number) {
  const { world, player, room } = colony;
  const before = countersOf(player);
  const scene = room.find({ type: { $in: ['creep', 'spawn', 'extension', 'container', 'energy'] } });
  for (let tick = 0; tick < ticks; tick++) {
    await world.step();
    colony.removeAll('creep', 'energy');
    for (const object of scene) {
      // The database refuses a row that carries its own bookkeeping.
      const fields = { ...object, $loki: undefined, meta: undefined };
      if (world.refresh(object)) world.update(object, fields);
      else room.add(object, fields);
    }
  }
  const growth = Object.entries(countersOf(player)).map(([name, count]) => [name, count - (before[name] ?? 0)]);
  return Object.fromEntries(growth.filter(([name, more]) => more && /^(rebuilt\.|plans$)/.test(String(name))));
}

describe('cached analysis', () => {
  let colony: Colony;

  beforeEach(async () => {
    colony = await grownColony();
    colony.updateAll(['spawn'], { spawning: { name: 'none', needTime: 150, spawnTime: colony.world.time + 150 } });
    // Far from any work, so that it needs a path on every tick.
    colony.room.addCreep(['work', 'move'], colony.freeTiles().at(-1)!);
    // The overlays ask for the analysis of terrain on every tick.
    await colony.player.console(`bot.show('transform', 'regions')`);
    // Each mission plans within this time, which may give a creep a new goal.
    await rebuiltIn(colony, 45);
    expect(countersOf(colony.player)).to.include.keys([...OF_TERRAIN_ALONE, 'rebuilt.map', 'rebuilt.path']);
  });

  afterEach(() => colony.expectNoErrors());

  it('is not rebuilt after a global reset', async () => {
    colony.player.resetGlobal();
    expect(await rebuiltIn(colony, 3)).to.eql({});
  });

  it('is rebuilt after a global reset if Memory is lost too', async () => {
    const { picket } = colony.player.memory as { picket: object };
    colony.player.memory = { picket: { ...picket, cache: {} } };
    colony.player.resetGlobal();
    expect(await rebuiltIn(colony, 3)).to.include.keys([...OF_TERRAIN_ALONE, 'rebuilt.map', 'rebuilt.path']);
  });

  it("is not rebuilt when a structure's hits change", async () => {
    colony.updateAll(['extension'], { hits: 900 });
    expect(await rebuiltIn(colony, 3)).to.eql({});
  });

  it('is not rebuilt for a rampart of ours, which stops none of our creeps', async () => {
    colony.room.addStructure('rampart', colony.spawn, { hits: 100_000 });
    expect(await rebuiltIn(colony, 3)).to.eql({});
  });

  it('is rebuilt once for a new wall, except what depends on terrain alone', async () => {
    colony.room.addStructure('constructedWall', colony.freeTiles().at(-60)!, { hits: 100_000 });

    const rebuilt = await rebuiltIn(colony, 20);

    expect(rebuilt).to.include({ 'rebuilt.survey': 1 }).and.to.include.keys('rebuilt.map');
    expect(rebuilt).not.to.have.any.keys([...OF_TERRAIN_ALONE, 'plans']);
    expect(await rebuiltIn(colony, 3)).to.eql({});
  });
});
