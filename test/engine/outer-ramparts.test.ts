import { expect } from 'chai';
import { square } from '../../sim/geometry/terrain';
import type { BodyPart } from '../../sim/world/creeps';
import { fortAt } from './support/fort';
import { script } from './support/scripts';

const SAPPER = script(`
  for (const creep of _.values(Game.creeps)) {
    const [rampart] = creep.pos.findInRange(FIND_HOSTILE_STRUCTURES, 1);
    creep.dismantle(rampart), creep.attack(rampart);
  }`);

describe('an outer rampart under attack', () => {
  /** A lone rampart outside the wall, a hostile beside it, and a worker. Tells what creeps repair there. */
  async function repairedAgainst(body: BodyPart[], ticks: number, isSheltered: boolean) {
    const fort = await fortAt(6);
    const { world, room } = fort;
    fort.removeAll('tower');
    const at = { x: 3, y: 26 };
    const rampart = room.addStructure('rampart', at, { hits: 100_000 });
    const worker: BodyPart[] = [
      ['work', 5],
      ['carry', 4],
      ['move', 9],
    ];
    const [place, name] = isSheltered ? [at, 'miner'] : [fort.freeTiles()[0], 'wallRepairer'];
    room.addCreep(worker, place, { name: `${name}-${room.name}-0`, store: { energy: 200 } });
    const [sapper] = fort.raid([body], SAPPER, square(at, 1)[0]);
    let [hits, repaired] = [100_000, 0];
    const blow = body[0][0] === 'work' ? 50 : 30;
    for (let tick = 0; tick < ticks && world.refresh(sapper); tick++) {
      fort.fillStores();
      await world.step();
      const now = Number(world.refresh(rampart)?.hits);
      repaired += Math.max(0, now - hits + blow);
      hits = now;
    }
    fort.expectNoErrors();
    return repaired;
  }

  it('is repaired by the worker under it, while an armed hostile keeps the others in', async () => {
    expect(await repairedAgainst([['attack', 1]], 20, true)).to.be.at.least(7000);
  });

  it('gets a wall repairer, if the hostile can hurt no creep', async () => {
    expect(await repairedAgainst([['work', 1]], 40, false)).to.be.at.least(3000);
  });
});
