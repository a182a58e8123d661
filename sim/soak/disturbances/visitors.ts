// Other players' creeps, the NPCs' works, and what the highways offer.
import _ from 'lodash';
import { type Fields, INVADER } from '../../engine/objects';
import { distanceToEdge, groundAt, POSITIONS, square } from '../../geometry/terrain';
import { entranceOf } from '../../rival/partner';
import { Rival } from '../../rival/rival';
import { describeBody } from '../../rival/words';
import { kindOf } from '../../shard/layout';
import { between, pick, type Random } from '../../util/random';
import type { BodyPart } from '../../world/creeps';
import { excuse } from '../scene';
import { describeObject } from '../words';
import { anyHome, anyNeighbour, anyOf, anyWorkplace, type Disturbance, freeTilesIn } from './disturbance';

const HABITS = ['buildings', 'creeps', 'sources', 'stay', 'stores'] as const;

function anyBody(random: Random): BodyPart[] {
  const size = pick([1, 3, 8], random);
  const isBoosted = random() < 0.25;
  const types = _.times(between(1, 3, random), () => pick(BODYPARTS_ALL, random));
  const boostFor = (type: string): string | undefined => {
    if (!isBoosted) return undefined;
    return pick(Object.keys(BOOSTS[type] ?? {}), random);
  };
  const parts = types.map((type): BodyPart => [type, size, boostFor(type)]);
  return [...parts, ['move', size * types.length]];
}

/** The hostiles die of age soon, so that the bot has time to recover. */
const hostiles: Disturbance = (scene, random) => {
  const { world } = scene;
  const room = anyWorkplace(scene, random);
  const habit = pick([...HABITS, 'invader'] as const, random);
  const body = anyBody(random);
  const count = between(1, 4, random);
  if (room.find({ type: { $in: ['controller', 'source'] } }).length === 0) return undefined;
  const isInvader = habit === 'invader';
  const goal = isInvader ? 'stay' : habit;
  const fields: Fields = { ageTime: world.time + between(30, 300, random) };
  if (isInvader) fields.user = INVADER;
  new Rival(world).send(room, entranceOf(room, random()), Array<BodyPart[]>(count).fill(body), { goal }, fields);
  const who = isInvader ? 'invaders' : `creeps whose goal is "${goal}"`;
  return `${count} ${who}, with ${describeBody(body)}, enter ${room.name}`;
};

const squatters: Disturbance = (scene, random) => {
  const room = anyWorkplace(scene, random);
  const centre = anyOf(room.find({ type: { $in: ['source', 'controller', 'spawn', 'storage', 'container'] } }), random);
  if (!centre) return undefined;
  const count = between(1, 8, random);
  new Rival(scene.world, 'Squatters').send(room, centre, Array<BodyPart[]>(count).fill(['move']), { goal: 'stay' });
  return `${count} unarmed creeps sit down by ${describeObject(centre)}`;
};

const nuke: Disturbance = (scene, random) => {
  const room = anyHome(scene, random);
  const target = anyOf(room.find(), random);
  if (!target) return undefined;
  const flight = pick([between(50, 600, random), NUKE_LAND_TIME], random);
  room.add(target, { type: 'nuke', landTime: scene.world.time + flight, launchRoomName: 'W9N9' });
  excuse(scene, 'output');
  return `a nuke lands on ${describeObject(target)} in ${flight} ticks`;
};

const core: Disturbance = (scene, random) => {
  const room = anyNeighbour(scene, random);
  if (kindOf(room.name) !== 'claimable' || room.controller.user) return undefined;
  const hits = INVADER_CORE_HITS;
  const fields = { type: 'invaderCore', user: INVADER, level: 0, hits, hitsMax: hits, strongholdId: 'far' };
  room.add(pick(freeTilesIn(room), random), fields);
  return `an invader core in ${room.name}`;
};

const onHighway =
  (fieldsAt: (time: number, random: Random) => object): Disturbance =>
  ({ world, rooms }, random) => {
    const highways = rooms.filter(name => kindOf(name) === 'highway');
    if (highways.length === 0) return undefined;
    const room = world.room(pick(highways, random));
    const { terrain } = room;
    const rocks = POSITIONS.filter(at => distanceToEdge(at) > 4 && groundAt(terrain, at) === 'wall');
    const faces = rocks.filter(rock => square(rock, 1).some(at => groundAt(terrain, at) !== 'wall'));
    const added = room.add(pick(faces, random), fieldsAt(world.time, random));
    return `${describeObject(added)} appears`;
  };

const bank = onHighway((time, random) => ({
  type: 'powerBank',
  store: { power: between(POWER_BANK_CAPACITY_MIN, 2 * POWER_BANK_CAPACITY_MAX, random) },
  hits: pick([20_000, POWER_BANK_HITS], random),
  hitsMax: POWER_BANK_HITS,
  decayTime: time + between(300, POWER_BANK_DECAY, random),
}));

const deposit = onHighway((time, random) => ({
  type: 'deposit',
  depositType: pick(['silicon', 'metal', 'biomass', 'mist'], random),
  harvested: pick([0, 20_000], random),
  decayTime: time + DEPOSIT_DECAY_TIME,
}));

export const VISITORS: Record<string, Disturbance> = { hostiles, squatters, nuke, core, bank, deposit };
