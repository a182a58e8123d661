import { expect } from 'chai';
import { World } from '../../sim/world/world';
import { Colony, HOME } from './support/colony';
import { script } from './support/scripts';
import { longIt } from './support/long';

const CAMPER = script('for (const creep of _.values(Game.creeps)) creep.heal(creep)');

describe('a defender', () => {
  for (const x of [1, 48]) {
    longIt(`is spawned against a camper at x = ${x}, and kills it`, async () => {
      const world = await World.open({ raids: false });
      const { a } = world.draw(HOME, 'S....a....C', { rest: 'plain' });
      const colony = Colony.settle(world, HOME, { at: a[0] });
      colony.updateAll(['controller'], { safeMode: null });
      const user = world.join('Enemy', CAMPER).id;
      const camper = colony.room.addCreep(['ranged_attack', 'move'], { x, y: 25 }, { user });

      await world.runUntil(() => (colony.fillStores(), !world.refresh(camper)), 150);

      expect(colony.player.record.counters.creepsLost ?? 0).to.equal(0);
      colony.expectNoErrors();
    });
  }
});
