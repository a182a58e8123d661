import { expect } from 'chai';
import type { BodyPart } from '../../sim/world/creeps';
import { fortAt } from './support/fort';
import { longIt } from './support/long';
import { REMOTE } from './support/neighbourhood';
import { script } from './support/scripts';
import { isBlock, rangeOf } from './support/war';

const GUNNER: BodyPart[] = [
  ['ranged_attack', 3],
  ['move', 4],
  ['heal', 1],
];

/** They shoot at the wall from afar, and leave for the next room once a creep with a weapon is outside it. */
const runaways = (wall: number, isWaiting: string) =>
  script(`
    for (const creep of _.values(Game.creeps)) {
      const armed = creep.room.find(FIND_HOSTILE_CREEPS).filter(other => other.name.startsWith('defender'));
      Memory.flees = Memory.flees || armed.some(other => other.pos.x < ${wall});
      if (Memory.flees) { if (!(${isWaiting})) creep.move(LEFT); }
      else if (creep.pos.x < 2) creep.move(RIGHT);
      creep.rangedAttack(creep.pos.findInRange(FIND_HOSTILE_CREEPS, 3)[0]);
      creep.heal(_.max(creep.pos.findInRange(FIND_MY_CREEPS, 1), mate => mate.hitsMax - mate.hits));
    }`);

describe('a sortie', () => {
  async function chased() {
    const fort = await fortAt(6);
    // With no towers, only defenders can end the attack.
    for (const tower of fort.own('tower')) fort.world.remove(tower);
    const x = Math.min(...fort.own('rampart').map(rampart => rampart.x));
    const raiders = fort.raid([GUNNER, GUNNER], runaways(x, `creep.room.name === '${REMOTE}' && creep.pos.x < 44`));
    const abroad = () => fort.player.find({ type: 'creep', room: REMOTE, name: { $regex: '^defender' } });
    await fort.world.runUntil(() => raiders.every(raider => fort.world.refresh(raider)?.room === REMOTE), 500);
    return { fort, abroad };
  }

  longIt('follows hostiles into the next room, kills them, and comes home', async () => {
    const { fort, abroad } = await chased();

    await fort.world.runUntil(() => abroad().length > 0, 60);
    await fort.world.runUntil(fort.isClear, 100);
    await fort.world.runUntil(() => abroad().length === 0, 60);

    expect(fort.partsLost()).to.equal(0);
    fort.expectNoErrors();
  });

  it('of four with healers goes out as a 2×2 block, and holds it under fire', async () => {
    const fort = await fortAt(6);
    fort.removeAll('tower');
    const places = fort.freeTiles();
    ['attack', 'attack', 'heal', 'heal'].forEach((type, i) =>
      fort.room.addCreep(
        [
          [type, 15],
          ['move', 15],
        ],
        places[5 * i],
        { name: `defender-${fort.room.name}-${i}` },
      ),
    );
    const [gunner] = fort.raid(
      [
        [
          ['ranged_attack', 10],
          ['heal', 10],
        ],
      ],
      script(`for (const creep of _.values(Game.creeps))
        creep.rangedAttack(creep.pos.findInRange(FIND_HOSTILE_CREEPS, 3)[0]), creep.heal(creep);`),
      { x: 3, y: 25 },
    );
    const quad = () => fort.own('creep').filter(({ name }) => /^defender-.*-\d$/.test(name ?? ''));
    const underFire: boolean[] = [];

    await fort.world.runUntil(() => {
      const gap = Math.min(...quad().map(creep => rangeOf(creep, gunner)));
      if (gap > 1 && gap <= 3) underFire.push(isBlock(quad()));
      return fort.isClear();
    }, 120);

    expect([...new Set(underFire)]).to.eql([true]);
    expect(fort.partsLost()).to.equal(0);
    fort.expectNoErrors();
  });

  longIt('is not lured into a room that another player owns', async () => {
    const { fort, abroad } = await chased();
    fort.world.room(REMOTE).add({ x: 38, y: 23 }, { type: 'controller', user: 'Raider', level: 1 });
    const memory = fort.player.memory as { picket: { intel: Record<string, object> } };
    memory.picket.intel[REMOTE] = { seen: fort.world.time, sources: [], owner: 'Raider' };
    fort.player.memory = memory;

    for (let tick = 0; tick < 60; tick++) {
      await fort.world.step();
      expect(abroad()).to.eql([]);
    }
    fort.expectNoErrors();
  });
});
