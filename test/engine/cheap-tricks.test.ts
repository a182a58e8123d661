import { expect } from 'chai';
import _ from 'lodash';
import { WAVES } from '../../sim/bench/waves';
import {
  distanceToEdge,
  type Position,
  POSITIONS,
  rangeBetween,
  TERRAIN_DIGIT,
  tileOf,
  walkFrom,
} from '../../sim/geometry/terrain';
import { QUADS } from '../../sim/rival/known-plans';
import { fireNukes, FLIGHT_TICKS } from '../../sim/rival/nukes';
import { bodiesOf, tacticOf } from '../../sim/rival/plan';
import { Rival } from '../../sim/rival/rival';
import type { BodyPart } from '../../sim/world/creeps';
import { DOOR, fortAt } from './support/fort';
import { longIt } from './support/long';
import { REMOTE } from './support/neighbourhood';
import { script } from './support/scripts';
import { each, stock, WAR_BOOSTS } from './support/works';

function isSealed(terrain: string, barriers: Position[], inside: Position) {
  const walled = [...terrain];
  for (const barrier of barriers) walled[tileOf(barrier)] = TERRAIN_DIGIT.wall;
  return [...walkFrom(walled.join(''), inside).keys()].every(tile => distanceToEdge(POSITIONS[tile]) > 0);
}

describe("a rival's trick", () => {
  let fort: Awaited<ReturnType<typeof fortAt>>;
  const towersFiring = () =>
    fort.own('tower').filter(({ actionLog }) => JSON.stringify(actionLog).includes('"attack":{'));

  afterEach(() => fort.expectNoErrors());

  for (const heal of [1, 20])
    longIt(`of ${heal} HEAL that is never used does not keep the towers from killing`, async () => {
      fort = await fortAt(7);
      const rival = new Rival(fort.world);
      const body: BodyPart[] = [
        ['work', 10],
        ['move', 10],
        ['heal', heal, 'XLHO2'],
      ];
      rival.send(fort.room, DOOR, [body, body], { goal: 'stay', neverHeals: true });

      await fort.world.runUntil(() => rival.creeps.length === 0, 40);
    });

  longIt('of many small creeps gets no more fire at each than a kill takes', async () => {
    fort = await fortAt(8);
    const rival = new Rival(fort.world);
    rival.send(fort.room, DOOR, Array<BodyPart[]>(30).fill(['move']), { goal: 'stay' });

    await fort.world.run(3);

    expect(towersFiring()).to.have.length(6);
    expect(rival.creeps).to.have.length(30 - 3 * 6);
  });

  longIt('of a cheap fighter now and then is no siege, and scouts do not keep its attack going', async () => {
    fort = await fortAt(6);
    const { world, room, player } = fort;
    const rival = new Rival(world);
    const attack = async () => (await player.evaluate(`Memory.picket.attacks.${room.name} || {}`)) as object;
    rival.send(room, DOOR, [['attack', 'move']], { goal: 'spawn' });
    await world.run(30);
    expect(await attack())
      .to.include({ by: 'Raider' })
      .and.not.to.have.property('besiegedAt');

    for (let visit = 0; visit < 4; visit++) {
      rival.send(room, DOOR, [['move']], { goal: 'stay' });
      await world.run(100);
    }
    expect(await attack()).not.to.have.property('by');

    rival.send(room, DOOR, [[['ranged_attack', 5], ['heal', 25, 'XLHO2'], 'move']], { goal: 'stay' });
    await world.run(20);
    expect(await attack()).to.have.property('besiegedAt');
  });

  longIt('of a boosted quad that steps to and fro is beaten at RCL 7 with no boosts', async () => {
    fort = await fortAt(7);
    fort.updateAll(['rampart'], { hits: 3_000_000 });
    const ramparts = fort.own('rampart');
    const quad = { ...QUADS.dismantling, sidesteps: 1 } as const;
    const rival = new Rival(fort.world);
    rival.send(fort.room, DOOR, bodiesOf(quad), tacticOf(quad));

    await fort.world.runUntil(() => rival.creeps.length <= 2, 700);

    expect(ramparts.filter(rampart => !fort.world.refresh(rampart))).to.eql([]);
  });

  longIt('of gunners that hop over the border behind two that stay does not prevent a kill', async () => {
    fort = await fortAt(8);
    stock(fort.world, fort.room, 'terminal', each(WAR_BOOSTS, 6000));
    const fighting = script(`for (const creep of Object.values(Game.creeps)) {
      creep.rangedAttack(creep.pos.findClosestByRange(FIND_HOSTILE_CREEPS));
      creep.heal(_.min(creep.pos.findInRange(FIND_MY_CREEPS, 1), 'hits'));
    }`);
    const [gunner] = WAVES.gunners;
    const stayers = fort.raid([gunner, gunner], fighting);
    // A creep on an exit changes rooms in every tick.
    for (const { y, user } of stayers)
      fort.world.room(REMOTE).addCreep(gunner, { x: 49, y }, { user, name: `hopper${y}` });

    await fort.runFedUntil(() => stayers.some(creep => !fort.world.refresh(creep)), 600);

    expect(fort.structuresLost()).to.eql([]);
  });

  longIt('of a nuke on the wall finds the wall whole afterwards, and defenders ready', async () => {
    fort = await fortAt(7);
    const { world, room } = fort;
    const mark = _.min(room.find({ type: 'rampart' }), rampart => rangeBetween(rampart, DOOR));
    await fort.runFedUntil(
      () => fort.own('creep').some(({ name, spawning }) => name?.startsWith('wallRepairer') && !spawning),
      600,
    );
    fireNukes(world, room, mark, 1);
    const [nuke] = room.find({ type: 'nuke' });
    world.update(nuke, { landTime: Number(nuke.landTime) + FLIGHT_TICKS });

    await fort.runFedUntil(() => !world.refresh(nuke), 2 * FLIGHT_TICKS + 1);

    const barriers = room.find({ type: 'rampart' });
    expect(isSealed(room.terrain, barriers, fort.spawn)).to.equal(true);
    expect(fort.player.find({ type: 'creep', name: { $regex: '^defender' } })).not.to.eql([]);
  });
});
