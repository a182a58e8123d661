import { expect } from 'chai';
import { INVADER } from '../../sim/engine/objects';
import { PICKET } from './support/bot';
import { grownColony } from './support/colony';
import { longIt } from './support/long';

describe('with the bucket empty just after an upload', () => {
  for (const wiped of [false, true]) {
    longIt(
      `towers, spawning and mining go on and the bucket climbs${wiped ? ', even with no Memory' : ''}`,
      async () => {
        const colony = await grownColony();
        const { world, player, room } = colony;
        for (const creep of colony.own('creep')) {
          const carriesOnly = !JSON.stringify(creep.body).includes('work');
          if (carriesOnly || creep.spawning) world.remove(creep);
        }
        colony.updateAll(['spawn'], { spawning: null });
        colony.fillStores();
        const invader = room.addCreep([['tough', 5], 'attack', 'move'], colony.freeTiles()[30], { user: INVADER });
        player.upload(PICKET);
        player.bucket = 0;
        if (wiped) player.memory = {};

        await world.runUntil(() => colony.spawn.spawning && colony.harvested > 0 && !world.refresh(invader), 20);
        await world.run(100);

        expect(colony.own('tower')[0].store?.energy).to.be.below(1000);
        expect(colony.harvested).to.be.above(1000);
        expect(player.bucket).to.be.above(300);
        // The counted clock does not end a script, so a tick that the game would have ended shows as a bucket below zero.
        expect(player.record.cpu.filter(({ bucket }) => bucket < 0)).to.eql([]);
        colony.expectNoErrors();
      },
    );
  }
});
