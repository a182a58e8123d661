import { expect } from 'chai';
import type { BodyPart } from '../../sim/world/creeps';
import { INVADER } from '../../sim/engine/objects';
import { distanceToEdge } from '../../sim/geometry/terrain';
import { World } from '../../sim/world/world';
import { PICKET } from './support/bot';
import { type Colony, grownColony } from './support/colony';
import { IDLE, script } from './support/scripts';
import { longIt } from './support/long';

const SMALL_INVADER: BodyPart[] = [['tough', 2], ['move', 4], 'ranged_attack', 'work', 'attack', 'move'];
const BREAKER: BodyPart[] = [
  ['tough', 30],
  ['attack', 15],
  ['move', 5],
];
const ATTACK_SPAWN = script(
  'for (const creep of _.values(Game.creeps)) creep.attack(creep.room.find(FIND_HOSTILE_SPAWNS)[0])',
);

describe('defence', () => {
  let colony: Colony;
  const towerHasFired = () => JSON.stringify(colony.own('tower')[0].actionLog).includes('"attack":{');
  const isInSafeMode = () => Boolean(colony.room.controller.safeMode);

  function addVisitor(name: string, body: BodyPart[], at = colony.freeTiles()[30], modules = IDLE) {
    return colony.room.addCreep(body, at, { user: colony.world.join(name, modules).id });
  }

  beforeEach(async () => {
    colony = await grownColony();
    colony.fillStores();
  });

  afterEach(() => colony.expectNoErrors());

  describe('by towers', () => {
    it('shoots at once an enemy that it can kill', async () => {
      const enemy = addVisitor('Enemy', SMALL_INVADER);

      await colony.world.step();

      expect(colony.world.refresh(enemy)?.hits).to.be.below(enemy.hits!);
      await colony.world.runUntil(() => !colony.world.refresh(enemy), 10);
    });

    it('never shoots an ally, even beside an enemy and after a global reset', async () => {
      await colony.player.console(`bot.set('allies', ['Friend'])`);
      colony.player.resetGlobal();
      const friend = addVisitor('Friend', ['attack', 'move']);
      const enemy = addVisitor('Enemy', SMALL_INVADER);

      await colony.world.run(20);

      expect(colony.world.refresh(enemy)).to.equal(undefined);
      expect(colony.world.refresh(friend)?.hits).to.equal(friend.hits);
    });

    it('keeps its energy from a healer that it cannot kill', async () => {
      const edge = colony.freeTiles().findLast(tile => distanceToEdge(tile) === 1);
      const healer = script('for (const creep of _.values(Game.creeps)) creep.heal(creep)');
      addVisitor('Enemy', [['heal', 20, 'XLHO2'], 'move'], edge, healer);

      for (let tick = 0; tick < 20; tick++) {
        await colony.world.step();
        expect(towerHasFired()).to.equal(false);
      }
    });

    it('repairs many new ramparts before they first decay', async () => {
      const ramparts = colony
        .freeTiles()
        .slice(0, 12)
        .map(tile => colony.room.addStructure('rampart', tile));

      await colony.world.run(Number(ramparts[0].nextDecayTime) - colony.world.time + 2);

      expect(ramparts.filter(rampart => !colony.world.refresh(rampart))).to.eql([]);
    });
  });

  describe('by safe mode', () => {
    it('is not spent on a scout or a small invader', async () => {
      addVisitor('Enemy', ['move'], colony.freeTiles()[0]);
      const invader = colony.room.addCreep(SMALL_INVADER, colony.freeTiles()[0], { user: INVADER });

      await colony.world.run(20);

      expect(colony.world.refresh(invader)).to.equal(undefined);
      expect(isInSafeMode()).to.equal(false);
    });

    it('saves a spawn that is about to fall', async () => {
      colony.updateAll(['tower'], { store: { energy: 0 } });
      colony.removeAll('creep');
      addVisitor('Enemy', BREAKER, colony.freeTiles()[0], ATTACK_SPAWN);

      await colony.world.run(30);

      expect(isInSafeMode()).to.equal(true);
      expect(colony.spawn).to.exist;
    });

    it('is not used when its setting is off', async () => {
      await colony.player.console(`bot.set('safeMode', false)`);
      colony.updateAll(['tower'], { store: { energy: 0 } });
      colony.removeAll('creep');
      addVisitor('Enemy', BREAKER, colony.freeTiles()[0], ATTACK_SPAWN);

      await colony.world.runUntil(() => !colony.spawn, 30);
      await colony.world.run(20);

      expect(isInSafeMode()).to.equal(false);
    });
  });
});

describe('two colonies that are worth the same', () => {
  longIt('do not each refuse safe mode for the sake of the other', async () => {
    const world = await World.open({ raids: false });
    const player = world.join('Picket', PICKET, { gcl: 2 });
    const rooms = ['W7N3', 'W7N4'].map(name => player.settle(name, { spawnName: name }));
    for (const room of rooms) {
      room.setLevel(3);
      world.update(room.controller, { safeMode: null, safeModeAvailable: 1 });
    }
    await world.run(5);
    const user = world.join('Enemy', ATTACK_SPAWN).id;
    for (const room of rooms) {
      const [{ x, y }] = room.find({ type: 'spawn' });
      room.addCreep(BREAKER, { x: x + 1, y: y + 1 }, { user });
    }

    await world.run(10);

    expect(rooms.filter(({ controller }) => controller.safeMode)).to.have.length(1);
    expect(player.record.errors).to.eql([]);
  });
});
