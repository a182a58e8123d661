import { expect } from 'chai';
import type { RoomObject } from '../../sim/engine/objects';
import { POSITIONS, square } from '../../sim/geometry/terrain';
import { World } from '../../sim/world/world';
import { foreignBase } from '../unit/support/foreign-base';
import { countersOf } from './support/bot';
import { Colony, HOME } from './support/colony';
import { printTicks } from './support/figures';
import { longIt } from './support/long';

/** Open ground, where a plan takes the longest. */
const OPEN_ROOM = 'W7N4';

/** Spare work leaves this much in the bucket, so from here planning lives on what the colony leaves of each tick. */
const SPARE_FLOOR = 3000;

/** Fewer ticks than a plan takes, even from a full bucket. */
const RESET_PERIOD = 3;

const BUILDINGS = ['spawn', 'extension', 'tower', 'storage', 'terminal', 'link', 'lab'];

function entryOf({ player, room }: Colony) {
  type Plans = Record<string, { plan?: object; rebuilding?: true } | undefined>;
  return (player.memory as { picket?: { plans?: Plans } }).picket?.plans?.[room.name] ?? {};
}

const linesOf = ({ player }: Colony) => player.record.log.map(({ text }) => text);

describe('the planner', () => {
  longIt(
    'has a whole plan within 300 ticks on 20 CPU while the colony works, and the same one through resets',
    async () => {
      const plans = [];
      for (const resets of [false, true]) {
        const colony = Colony.settle(await World.open({ raids: false }), OPEN_ROOM);
        const { world, player } = colony;
        // The resets are paid for from the bucket, since what a cold start costs depends on the machine.
        if (!resets) player.bucket = SPARE_FLOOR;
        let count = 0;

        const ticks = await world.runUntil(() => {
          if (resets && world.time % RESET_PERIOD === 0 && !entryOf(colony).plan) {
            player.resetGlobal();
            count++;
          }
          return entryOf(colony).plan && colony.harvested > 0;
        }, 300);

        printTicks(
          resets
            ? 'A full bucket, and a global reset every third tick'
            : 'A bucket at which planning gets only what is left of each tick',
          ticks,
        );
        expect(count > 0).to.equal(resets);
        expect(player.record.cpu).to.have.length(ticks);
        expect(linesOf(colony).filter(line => line.includes('no room for'))).to.eql([]);
        expect(countersOf(player).plans).to.equal(1);
        colony.expectNoErrors();
        plans.push(entryOf(colony).plan);
      }
      expect(plans[1]).to.eql(plans[0]);
    },
  );

  longIt("takes over another bot's base, loses nothing of it, and builds what it lacks", async () => {
    const world = await World.open({ raids: false });
    world.draw(HOME, `S${'.'.repeat(28)}C\n${'.'.repeat(30)}\nS${'.'.repeat(28)}M`, { rest: 'plain' });
    const standing = foreignBase(15, 14);
    const [first, ...others] = standing.toSorted((a, b) => Number(b.type === 'spawn') - Number(a.type === 'spawn'));
    const colony = Colony.settle(world, HOME, { at: POSITIONS[first.tile] });
    colony.room.setLevel(8);
    const built = others.map(({ type, tile }) =>
      colony.room.addStructure(type, POSITIONS[tile], type === 'rampart' ? { hits: 100_000 } : {}),
    );

    await world.runUntil(() => entryOf(colony).plan, 300);
    await colony.buildAtOnce();

    expect(built.filter(structure => !world.refresh(structure))).to.eql([]);
    expect(['spawn', 'extension', 'link', 'extractor'].map(type => colony.own(type).length)).to.eql([3, 60, 6, 1]);
    expect(countersOf(colony.player).plans).to.equal(1);
    colony.expectNoErrors();
  });

  describe('on bot.rebuild', () => {
    /** A base strewn over the room. */
    async function strewnColony(level: number, types: string[]) {
      const world = await World.open({ raids: false });
      const colony = Colony.settle(world);
      colony.room.setLevel(level);
      const free = colony.freeTiles();
      const isClear = (at: { x: number; y: number }) =>
        at.x % 2 === 0 &&
        at.y % 2 === 0 &&
        square(at, 1).every(near => free.some(({ x, y }) => x === near.x && y === near.y));
      const spots = free.slice(0, 700).filter(isClear);
      const strewn = types.map((type, i) => colony.room.addStructure(type, spots[i]));
      return { world, colony, strewn };
    }

    const buildings = (colony: Colony) => BUILDINGS.flatMap(type => colony.own(type));
    const gone = (colony: Colony, objects: RoomObject[]) => objects.filter(object => !colony.world.refresh(object));

    longIt(
      'waits until it can pay, moves a few at a time, spares the one spawn and a full store, and ends',
      async () => {
        const { world, colony, strewn } = await strewnColony(4, ['storage', 'tower', ...Array(20).fill('extension')]);
        const spared = [colony.spawn, strewn[0]];
        world.update(strewn[0], { store: { H: 100 } });
        await colony.player.console(`bot.rebuild('${HOME}')`);
        await world.runUntil(() => entryOf(colony).rebuilding, 400);
        await world.run(30);
        expect(gone(colony, strewn)).to.eql([]);

        world.update(strewn[0], { store: { H: 100, energy: 200_000 } });
        let fewest = Infinity;
        await world.runUntil(() => {
          fewest = Math.min(fewest, buildings(colony).length);
          if (world.time % 15 === 0) colony.room.finishSites();
          return !entryOf(colony).rebuilding;
        }, 600);

        expect(gone(colony, spared)).to.eql([]);
        expect(gone(colony, strewn).length).to.be.above(10);
        expect(fewest).to.be.within(23 - 5, 22);
        expect(buildings(colony)).to.have.length(23);
        expect(linesOf(colony).at(-1)).to.include(`${HOME} is rebuilt`);
        colony.expectNoErrors();
      },
    );

    longIt('moves spawns one by one, and is never without one', async () => {
      const { world, colony, strewn } = await strewnColony(7, ['terminal', 'spawn']);
      const spawns = colony.own('spawn');
      world.update(strewn[0], { store: { energy: 200_000 } });
      await colony.player.console(`bot.rebuild('${HOME}')`);
      await world.runUntil(() => entryOf(colony).rebuilding, 400);

      await world.runUntil(() => {
        expect(colony.own('spawn')).not.to.eql([]);
        // With no energy the spawns are idle, and free to be moved.
        colony.updateAll(['spawn', 'extension'], { store: { energy: 0 } });
        colony.room.finishSites();
        return !entryOf(colony).rebuilding;
      }, 1000);

      expect(gone(colony, [...spawns, strewn[0]])).to.eql(spawns);
      expect(colony.own('spawn')).to.have.length(2);
      expect(countersOf(colony.player).plans).to.equal(1);
      colony.expectNoErrors();
    });
  });
});
