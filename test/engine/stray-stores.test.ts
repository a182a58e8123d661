import { expect } from 'chai';
import { mailOf } from './support/bot';
import { type Colony, grownColony } from './support/colony';
import { fortAt } from './support/fort';
import { longIt } from './support/long';
import { IDLE } from './support/scripts';
import { rangeOf } from './support/war';
import { storeOf } from './support/works';

describe('a store that the colony cannot fill', () => {
  let colony: Colony;
  afterEach(() => colony.expectNoErrors());

  /** A former owner's storage, in a colony that has just reached the RCL for its own. */
  async function formerStorage(store: Record<string, number>) {
    colony = await grownColony();
    const { world, room, spawn } = colony;
    const at = colony.freeTiles().find(tile => rangeOf(tile, spawn) === 4)!;
    room.setLevel(4);
    const storage = room.addStructure('storage', at, { user: world.join('Former', IDLE).id, store });
    return { world, room, at, left: () => world.refresh(storage)?.store?.energy };
  }

  longIt("is used up before it is cleared away, if it is a former owner's", async () => {
    const { world, room, left } = await formerStorage({ energy: 6000 });
    let last = 6000;

    await world.runUntil(() => left() === undefined || ((last = left()!), false), 900);

    expect(last).to.be.below(1000);
    await world.runUntil(() => (room.finishSites(), colony.own('storage').length > 0), 100);
  });

  longIt('makes the colony grow faster for as long as it lasts', async () => {
    const { world, left } = await formerStorage({ energy: 200_000 });
    const spent = () => colony.upgraded + colony.player.record.counters.energyConstruction;
    const before = spent();

    await world.run(1000);

    expect(200_000 - left()!).to.be.above(15_000);
    expect(spent() - before).to.be.above(200_000 - left()!);
  });

  longIt('stands while its goods have nowhere to go, which the player is told, and falls on a command', async () => {
    const { world, room, at, left } = await formerStorage({ energy: 0, XGH2O: 3000 });
    const command = `bot.dismantle('${room.name}', ${at.x}, ${at.y})`;

    await world.run(60);

    expect(left()).to.equal(0);
    expect(mailOf(world, colony.player).join()).to.include('3000 XGH2O').and.include(command);
    await colony.player.console(command);
    await world.runUntil(() => left() === undefined, 120);
  });

  it('feeds the spawn, if it is our own that a downgrade has made inactive', async () => {
    colony = await fortAt(5);
    const { world, room } = colony;
    const [storage] = colony.own('storage');
    room.setLevel(3);
    colony.updateAll(['source'], { energy: 0, nextRegenerationTime: world.time + 1000 });
    colony.updateAll(['spawn', 'extension', 'container', 'link'], { store: { energy: 0 } });
    colony.removeAll('energy');

    await world.runUntil(() => storeOf(world.refresh(storage)!).energy < storeOf(storage).energy - 1000, 150);
  });
});
