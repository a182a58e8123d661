import { expect } from 'chai';
import fc from 'fast-check';
import type { BodyPart } from '../../sim/world/creeps';
import type { RoomObject } from '../../sim/engine/objects';
import { World } from '../../sim/world/world';
import { tileOf } from '../../src/grid/tile';
import { type Fighter, type Intents, isAlive, isTower, playTick } from '../../src/rules/fight';
import '../unit/support/constants';
import { HOME } from './support/colony';
import { script } from './support/scripts';
import { longIt } from './support/long';

const FIGHTS = 25;
const TICKS = 12;

/** Carries out the orders in its Memory, in their order. */
const PUPPET = script(`
  for (const [id, order] of Memory.orders || []) {
    const [me, attack, shoot, heal] = [id, order.attack, order.shoot, order.heal].map(Game.getObjectById);
    if (heal) me.structureType || me.pos.isNearTo(heal) ? me.heal(heal) : me.rangedHeal(heal);
    if (me.structureType) shoot && me.attack(shoot);
    else {
      if (attack) me.attack(attack);
      if (order.shoot === 'mass') me.rangedMassAttack();
      else if (shoot) me.rangedAttack(shoot);
    }
  }`);

const BOOSTS_OF = {
  tough: ['GO', 'GHO2', 'XGHO2'],
  attack: ['UH', 'UH2O', 'XUH2O'],
  ranged_attack: ['KO', 'KHO2', 'XKHO2'],
  heal: ['LO', 'LHO2', 'XLHO2'],
  move: ['ZO'],
};

const anyRun = fc
  .constantFrom(...Object.entries(BOOSTS_OF))
  .chain(([type, boosts]) =>
    fc.tuple(fc.constant(type), fc.integer({ min: 1, max: 10 }), fc.constantFrom(undefined, ...boosts)),
  );
const anyCover = fc.oneof(fc.constant(0), fc.constant(0), fc.integer({ min: 1, max: 4000 }));
const anyCreep = fc.record({ body: fc.array(anyRun, { minLength: 3, maxLength: 5 }), cover: anyCover });
const anyTower = fc.record({ away: fc.nat(20), energy: fc.nat(150), cover: anyCover });
const anyFight = fc.record({
  ours: fc.array(anyCreep, { minLength: 1, maxLength: 4 }),
  theirs: fc.array(anyCreep, { minLength: 2, maxLength: 4 }),
  towers: fc.array(anyTower, { maxLength: 3 }),
  places: fc.shuffledSubarray([...Array(16).keys()], { minLength: 16 }),
  dice: fc.infiniteStream(fc.noBias(fc.nat(9999))),
});

describe('the fight forecast', () => {
  longIt('agrees with the engine to the hit, in seeded random fights', async () => {
    const world = await World.open({ raids: false });
    const players = ['Owner', 'Raider'].map(name => world.join(name, PUPPET, { cpu: 100 }));
    const seen = { deaths: 0, rampartsBroken: 0, wounds: 0 };

    for (const fight of fc.sample(fc.noBias(anyFight), { seed: 2500, numRuns: FIGHTS })) {
      world.draw(HOME, 'C', { rest: 'plain', at: { x: 45, y: 45 } });
      const room = players[0].claim(HOME);
      room.setLevel(8);
      const objects = new Map<Fighter, RoomObject>();
      const enlist = (object: RoomObject, cover: number) => {
        const { hits, hitsMax, body = [] } = structuredClone(object);
        const ammunition = object.type === 'tower' ? object.store?.energy : undefined;
        const fighter = { tile: tileOf(object), hits, hitsMax, body, cover, ammunition } as Fighter;
        objects.set(fighter, object);
        return fighter;
      };
      const addCreep = (body: BodyPart[], side: number) => {
        const place = fight.places.pop()!;
        return room.addCreep(body, { x: 10 + (place % 4), y: 10 + (place >> 2) }, { user: players[side].id });
      };
      const sides = [
        [
          ...fight.ours.map(({ body, cover }) => enlist(addCreep(body, 0), cover)),
          ...fight.towers.map(({ away, energy, cover }, i) =>
            enlist(room.addStructure('tower', { x: 14 + away, y: 10 + i }, { store: { energy } }), cover),
          ),
        ],
        fight.theirs.map(({ body }) => enlist(addCreep(body, 1), 0)),
      ] as const;
      for (const [{ cover }, object] of objects) if (cover > 0) room.addStructure('rampart', object, { hits: cover });
      const covered = sides[0].filter(({ cover }) => cover > 0);
      const roll = () => fight.dice.next().value as number;
      const pick = (list: readonly Fighter[]) => list.filter(isAlive)[roll() % (list.filter(isAlive).length + 1)];

      for (let tick = 0; tick < TICKS; tick++) {
        const orders = new Map<Fighter, Intents>();
        sides.forEach((fighters, side) => {
          const idOf = (target?: Fighter | 'mass') => (typeof target === 'object' ? objects.get(target)?._id : target);
          const written = fighters.filter(isAlive).map(fighter => {
            const heal = roll() % 2 ? pick(fighters.filter(mate => !isTower(mate))) : undefined;
            const shoot = roll() % 3 || isTower(fighter) ? pick(sides[1 - side]) : 'mass';
            const order: Intents = { attack: pick(sides[1 - side]), shoot, heal };
            orders.set(fighter, order);
            return [idOf(fighter), { attack: idOf(order.attack), shoot: idOf(shoot), heal: idOf(heal) }];
          });
          players[side].memory = { orders: written };
        });

        playTick(sides, fighter => orders.get(fighter)!);
        await world.step();

        for (const [fighter, object] of objects) {
          const real = world.refresh(object);
          const [rampart] = room.find({ type: 'rampart', x: object.x, y: object.y });
          expect(fighter.hits, `hits in tick ${tick}`).to.equal(real?.hits ?? 0);
          if (!real) continue;
          expect(fighter.cover, `rampart in tick ${tick}`).to.equal(rampart?.hits ?? 0);
          expect(fighter.body.map(({ hits }) => hits)).to.eql(
            ((real.body ?? []) as Fighter['body']).map(({ hits }) => hits),
          );
        }
      }
      seen.deaths += sides.flat().filter(fighter => !isAlive(fighter)).length;
      seen.wounds += sides.flat().filter(({ hits, hitsMax }) => hits > 0 && hits < hitsMax).length;
      seen.rampartsBroken += covered.filter(({ cover }) => cover === 0).length;
    }

    for (const [what, count] of Object.entries(seen)) expect(count, what).to.be.at.least(5);
    expect(players.flatMap(({ record }) => record.errors)).to.eql([]);
  });
});
