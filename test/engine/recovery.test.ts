import { expect } from 'chai';
import { World } from '../../sim/world/world';
import { Colony, grownColony, HOME, REGEN_TICKS } from './support/colony';
import { longIt } from './support/long';

/** An empty spawn gains one energy a tick, up to this. */
const SPAWN_CAPACITY = 300;

function massacre(colony: Colony) {
  for (const object of colony.world.find({ type: { $in: ['creep', 'energy', 'tombstone'] } }))
    colony.world.remove(object);
  colony.updateAll(['spawn', 'extension', 'container'], { store: { energy: 0 } });
  colony.updateAll(['spawn'], { spawning: null });
}

describe('a colony whose creeps are all dead and whose extensions are empty', () => {
  it('spawns at once if the spawn is full', async () => {
    const colony = await grownColony();
    massacre(colony);
    colony.updateAll(['spawn'], { store: { energy: SPAWN_CAPACITY } });

    await colony.world.step();

    expect(colony.own('creep')).to.have.length(1);
  });

  for (const stored of [0, 20_000]) {
    longIt(`is back to 80% of its income in 3,000 ticks, with ${stored ? 'a storage' : 'nothing stored'}`, async () => {
      const colony = await grownColony();
      const { world, room, usualIncome } = colony;
      massacre(colony);
      if (stored) {
        room.setLevel(4);
        room.addStructure('storage', colony.freeTiles()[20], { store: { energy: stored } });
      }
      const deadline = world.time + 3000;

      await world.runUntil(() => colony.own('creep').length > 0, SPAWN_CAPACITY + 1);
      let income = 0;
      while (income < 0.8 * usualIncome && world.time + REGEN_TICKS <= deadline) income = await colony.income();

      expect(usualIncome).to.be.above(3000);
      expect(income).to.be.at.least(0.8 * usualIncome);
      await colony.worksWithin(deadline - world.time);
      colony.expectNoErrors();
    });
  }
});

describe('a colony whose only tower is empty', () => {
  it('ends a worker that has lost all its WORK, and keeps one that has some left', async () => {
    const world = await World.open();
    const { a, t, w } = world.draw(HOME, 'S.t.a.ww..C', { rest: 'plain' });
    const { room } = Colony.settle(world, HOME, { at: a[0] });
    room.setLevel(3);
    room.addStructure('tower', t[0]);
    const body = ['work', 'work', 'carry', 'carry', 'move', 'move'] as const;
    const [maimed, grazed] = [2, 1].map((lost, i) =>
      room.addCreep(body, w[i], {
        name: `builder-${HOME}-${i}`,
        hits: 100 * (body.length - lost),
        body: body.map((type, part) => ({ type, hits: part < lost ? 0 : 100 })),
      }),
    );

    await world.run(3);

    expect(world.refresh(maimed)).to.equal(undefined);
    expect(world.refresh(grazed)).not.to.equal(undefined);
  });
});

describe('a colony that has lost its spawn', () => {
  it("places a new one where a road's site is in the way", async () => {
    const colony = await grownColony();
    const { x, y } = colony.spawn;
    colony.removeAll('spawn');
    colony.room.addSite('road', { x, y });
    const plot = () => colony.room.find({ type: 'constructionSite', x, y }).map(site => site.structureType);

    await colony.world.runUntil(() => plot().includes('spawn'), 100);

    expect(plot()).to.eql(['spawn']);
    colony.expectNoErrors();
  });
});
