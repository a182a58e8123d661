import { expect } from 'chai';
import type { BodyPart } from '../../sim/world/creeps';
import { INVADER, type RoomObject } from '../../sim/engine/objects';
import { picketAfter } from './support/bot';
import { DOOR, fortAt } from './support/fort';
import { longIt } from './support/long';
import { script } from './support/scripts';

const ARMOUR = ['tough', 12, 'XGHO2'] as const;
const LEGS = ['move', 10, 'XZHO2'] as const;
const BREAKER: BodyPart[] = [ARMOUR, ['work', 28, 'XZH2O'], LEGS];
const MEDIC: BodyPart[] = [ARMOUR, ['heal', 28, 'XLHO2'], LEGS];
const plain = (type: string, count: number): BodyPart[] => [
  [type, count],
  ['move', count],
];

describe('a base under attack', () => {
  let fort: Awaited<ReturnType<typeof fortAt>>;
  const named = (role: string) => fort.own('creep').filter(({ name }) => name?.startsWith(role));

  afterEach(() => fort.expectNoErrors());

  function expectUnharmed() {
    expect(fort.structuresLost()).to.eql([]);
    expect(fort.isInSafeMode(), 'in safe mode').to.equal(false);
  }

  longIt('beats a raid at RCL 3 that its tower alone cannot', async () => {
    fort = await fortAt(3);
    fort.raid([[['tough', 10], ...plain('ranged_attack', 2), ['move', 10]], plain('heal', 22)]);

    await fort.world.runUntil(fort.isClear, 400);

    expectUnharmed();
  });

  longIt('beats a raid at RCL 5 from its ramparts, and loses no creep', async () => {
    fort = await fortAt(5);
    const healer: BodyPart[] = [
      ['move', 25],
      ['heal', 25, 'LO'],
    ];
    fort.raid([plain('attack', 15), healer, healer]);

    await fort.world.runUntil(fort.isClear, 400);

    expect(named('defender')).not.to.be.empty;
    expect(fort.partsLost()).to.equal(0);
    expectUnharmed();
  });

  longIt('kills gunners who keep out of reach of the wall', async () => {
    fort = await fortAt(5);
    const [{ x }] = fort.own('rampart');
    const snipers = script(`
      for (const creep of _.values(Game.creeps)) {
        if (creep.pos.x < ${x - 3}) creep.move(RIGHT);
        creep.rangedAttack(creep.pos.findInRange(FIND_HOSTILE_STRUCTURES, 3)[0]);
        creep.heal(_.max(creep.pos.findInRange(FIND_MY_CREEPS, 1), mate => mate.hitsMax - mate.hits));
      }`);
    const sniper: BodyPart[] = [
      ['ranged_attack', 3],
      ['move', 17],
      ['heal', 30],
    ];
    fort.raid([sniper, sniper, sniper], snipers);

    await fort.world.runUntil(fort.isClear, 500);

    expect(fort.partsLost()).to.equal(0);
    expectUnharmed();
  });

  longIt('steps out at a gunner that stands just out of reach, and loses nobody', async () => {
    fort = await fortAt(8);
    const [{ x }] = fort.own('rampart');
    fort.updateAll(['rampart'], { hits: 1_000_000 });
    const standOff = script(`
      for (const creep of _.values(Game.creeps)) {
        if (creep.pos.x < ${x - 2}) creep.move(RIGHT);
        creep.rangedAttack(creep.pos.findInRange(FIND_HOSTILE_CREEPS, 1)[0]);
        creep.heal(creep);
      }`);
    fort.raid([[ARMOUR, ['ranged_attack', 3, 'XKHO2'], LEGS, ['heal', 25, 'XLHO2']]], standOff);

    await fort.world.runUntil(fort.isClear, 400);

    expect(fort.partsLost()).to.equal(0);
    expectUnharmed();
  });

  it('calls up defenders at once if a creep under an outwork holds NPC invaders away from the towers', async () => {
    fort = await fortAt(5);
    const { world, room } = fort;
    const outwork = { x: 3, y: 23 };
    room.addStructure('rampart', outwork, { hits: 100_000 });
    room.addCreep(['tough'], outwork);
    const healer: BodyPart[] = [['heal', 21, 'LO'], 'move'];
    for (const [i, body] of [plain('attack', 2), healer, healer].entries())
      room.addCreep(body, { x: 1, y: 23 + i }, { user: INVADER });

    await world.runUntil(() => named('defender').length > 0, 20);
    await world.runUntil(() => room.find({ type: 'creep', user: INVADER }).length === 0, 300);

    expect(fort.partsLost()).to.equal(0);
    expectUnharmed();
  });

  it('shows NPC invaders a hauler at the gate, and takes it in unhurt', async () => {
    fort = await fortAt(5);
    const { world, room } = fort;
    const [{ x }] = fort.own('rampart');
    const bodies: BodyPart[][] = [
      plain('attack', 2),
      ...Array<BodyPart[]>(3).fill([
        ['heal', 25, 'XLHO2'],
        ['move', 25],
      ]),
    ];
    // They cannot walk, so they stay out of the towers' reach for as long as the test needs.
    const [invader] = bodies.map((body, i) =>
      room.addCreep(
        body.filter(([type]) => type !== 'move'),
        { x: 1, y: 23 + i },
        { user: INVADER },
      ),
    );
    const isOutside = (creep: RoomObject) => creep.x === x - 1;

    await world.runUntil(() => fort.own('creep').some(isOutside), 60);
    const bait = fort.own('creep').find(isOutside)!;
    world.update(invader, {
      x: x - 3,
      y: bait.y,
      body: [
        { type: 'attack', hits: 100 },
        { type: 'move', hits: 100 },
      ],
    });
    await world.run(5);

    expect(world.refresh(bait)?.hits).to.equal(bait.hits);
    expect(world.refresh(bait)?.x).to.be.at.least(x);
  });

  it('draws the threats and the danger field when asked to', async () => {
    fort = await fortAt(5);
    await fort.player.console(`bot.show('threats', 'danger')`);
    fort.raid([plain('attack', 25)]);

    await fort.world.step();

    expect(fort.player.record.visuals[fort.room.name]).to.include('"melee"').and.include('#ff3b30');
  });

  longIt('kills a boosted breaker and its medics at RCL 8, and tells the player once', async () => {
    fort = await fortAt(8, picketAfter(`Game.notify = text => console.log('mail: ' + text)`));
    fort.updateAll(['rampart'], { hits: 1_000_000 });
    fort.raid([BREAKER, MEDIC, MEDIC]);

    await fort.world.runUntil(fort.isClear, 300);

    const mails = fort.player.record.log.filter(({ text }) => text.startsWith('mail'));
    expect(mails.map(({ text }) => text)).to.eql([`mail: ${fort.room.name} is under attack by Raider.`]);
    expectUnharmed();
  });

  longIt(
    'repairs the barrier under attack, builds a second line, and saves safe mode for the last moment',
    async () => {
      fort = await fortAt(5);
      const { world } = fort;
      const wall = fort.own('rampart');
      await world.runUntil(() => named('wallRepairer').some(({ spawning }) => !spawning), 600);
      fort.updateAll(['rampart'], { hits: 500_000 });
      fort.raid([BREAKER, MEDIC, MEDIC]);
      const isRepairing = () =>
        named('wallRepairer').some(({ actionLog }) => JSON.stringify(actionLog).includes('"repair":{'));

      await world.runUntil(() => fort.own('rampart').length > wall.length, 300);
      await world.runUntil(isRepairing, 50);
      expect(wall.filter(rampart => !world.refresh(rampart))).to.eql([]);
      expectUnharmed();

      await world.runUntil(fort.isInSafeMode, 900);
      expect(wall.filter(rampart => !world.refresh(rampart))).not.to.be.empty;
      await world.runUntil(fort.isClear, 100);
      expect(fort.structuresLost().filter(({ type }) => type !== 'extension')).to.eql([]);
    },
  );

  it('kills a healer that hops in and out, and comes back before it is healed', async () => {
    fort = await fortAt(5);
    const hopper = script(`
      for (const creep of _.values(Game.creeps)) {
        creep.heal(creep);
        if (creep.pos.x < 3) creep.move(creep.pos.x === 0 ? RIGHT : LEFT);
      }`);
    fort.raid([plain('heal', 10)], hopper, DOOR);

    await fort.world.runUntil(fort.isClear, 60);
  });

  it('stops shooting at a tank that steps out to be healed', async () => {
    fort = await fortAt(5);
    const { world } = fort;
    const hopper = script(
      `for (const creep of _.values(Game.creeps)) if (creep.pos.x < 3) creep.move(creep.pos.x === 0 ? RIGHT : LEFT)`,
    );
    const [tank] = fort.raid(
      [
        [
          ['tough', 40],
          ['move', 10],
        ],
      ],
      hopper,
      DOOR,
    );
    let shots = 0;

    for (let tick = 0; tick < 60; tick++) {
      await world.step();
      const now = world.refresh(tank)!;
      world.update(now, { hits: tank.hits, body: tank.body, fatigue: 0 });
      shots += fort.own('tower').filter(({ actionLog }) => JSON.stringify(actionLog).includes('"attack":{')).length;
    }

    expect(shots).to.be.within(1, 6);
  });

  longIt('goes back to work outside the wall when a camper does nothing', async () => {
    fort = await fortAt(5);
    const { world, room } = fort;
    const healer = script('for (const creep of _.values(Game.creeps)) creep.heal(creep)');
    fort.raid([[ARMOUR, 'attack', ['heal', 37, 'XLHO2']]], healer, { x: 4, y: 21 });
    const pile = room.add({ x: 7, y: 27 }, { type: 'energy', resourceType: 'energy', energy: 2000 });
    const isTouched = () => Number(world.refresh(pile)?.energy ?? 0) < 1500;

    expect(await world.runUntil(isTouched, 240)).to.be.above(100);
  });

  longIt('spends safe mode before a claimer with company can rule it out', async () => {
    fort = await fortAt(3);
    const { controller } = fort.room;
    const claimers = script(`
      for (const creep of _.values(Game.creeps)) {
        creep.moveTo(creep.room.controller);
        if (creep.attackController(creep.room.controller) !== OK) creep.heal(Game.creeps.raider0);
      }`);
    fort.raid(
      [
        [['tough', 10, 'XGHO2'], 'claim', LEGS],
        [['work', 5], ['heal', 30, 'XLHO2'], LEGS],
      ],
      claimers,
      { x: controller.x - 8, y: controller.y - 2 },
    );

    await fort.world.runUntil(fort.isInSafeMode, 15);

    expect(fort.room.controller.upgradeBlocked).not.to.be.ok;
  });

  longIt('builds its wall before safe mode runs out, and raises it', async () => {
    fort = await fortAt(3);
    const { world, room } = fort;
    expect(fort.own('rampart')).to.eql([]);
    world.update(room.controller, { safeMode: world.time + 3000 });
    room.addStructure('container', fort.freeTiles()[3], { store: { energy: 2000 } });

    await world.runUntil(() => fort.own('rampart').filter(({ hits }) => Number(hits) >= 50_000).length >= 5, 2000);

    expect(fort.own('constructionSite')).to.eql([]);
  });
});
