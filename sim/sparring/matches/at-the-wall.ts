// Boosted quads against a walled base.
import type { RoomObject } from '../../engine/objects';
import {
  distanceToEdge,
  groundAt,
  type Position,
  POSITIONS,
  rangeBetween,
  tileOf,
  walkFrom,
} from '../../geometry/terrain';
import type { BodyPart } from '../../world/creeps';
import { BARRIERS, raiseFortresses } from '../../world/fortress';
import type { Room } from '../../world/room';
import type { QuadOrders } from '../bots/quad';
import type { Arena, Match, Verdict } from '../match';
import { entranceOf, joinPartner } from '../partner';
import { foundOutpost, playUntil } from './scenes';

const MOVES: BodyPart = ['move', 10, 'XZHO2'];
const RANGED: BodyPart[] = [['tough', 6, 'XGHO2'], ['ranged_attack', 16, 'XKHO2'], MOVES, ['heal', 18, 'XLHO2']];
const HEALER: BodyPart[] = [['tough', 10, 'XGHO2'], MOVES, ['heal', 30, 'XLHO2']];
const DISMANTLER: BodyPart[] = [['tough', 10, 'XGHO2'], ['work', 30, 'XZH2O'], MOVES];

const MELEE: BodyPart[] = [['tough', 10, 'XGHO2'], ['attack', 30, 'XUH2O'], MOVES];

/** The members, row by row. A weapon is in front whichever way the block faces. */
const QUADS = {
  ranged: [RANGED, RANGED, RANGED, RANGED],
  dismantling: [DISMANTLER, HEALER, HEALER, DISMANTLER],
  melee: [MELEE, HEALER, HEALER, MELEE],
};

const BOOSTS = Object.fromEntries(['XUH2O', 'XKHO2', 'XLHO2', 'XGHO2', 'XZHO2', 'XLH2O'].map(boost => [boost, 9000]));

const BUILDINGS = { type: { $in: ['spawn', 'extension', 'tower', 'storage', 'terminal', 'lab'] } };

const blockAt = ({ x, y }: Position): Position[] => [
  { x, y },
  { x: x + 1, y },
  { x, y: y + 1 },
  { x: x + 1, y: y + 1 },
];

/** The free 2×2 block that is the shortest walk from an entrance. */
function blockNear(room: Room, entrance: Position): Position[] {
  const { terrain } = room;
  const taken = new Set(room.find({ type: { $nin: ['road', 'container', 'energy'] } }).map(tileOf));
  const isWalkable = (at: Position): boolean => distanceToEdge(at) > 0 && groundAt(terrain, at) !== 'wall';
  const isFree = (at: Position): boolean => isWalkable(at) && !taken.has(tileOf(at));
  return [...walkFrom(terrain, entrance).keys()]
    .map(tile => blockAt(POSITIONS[tile]))
    .find(block => block.every(isFree))!;
}

interface Siege {
  quads: (keyof typeof QUADS)[];
  orders?: QuadOrders;
  /** The hits of every barrier. */
  hits: number;
  /** Melee cannot attack a quad that hits back, so it is enough that this one breaks nothing. */
  mayLive?: true;
}

/** The second quad comes in as far as it can from the first. */
function entrancesFor(room: Room): Position[] {
  const first = entranceOf(room, 0.5);
  const others = [0, 0.25, 0.75, 1].map(share => entranceOf(room, share));
  return [first, others.sort((a, b) => rangeBetween(b, first) - rangeBetween(a, first))[0]];
}

/** The boosts go to the arena's base, and the quads to `room`. */
async function besiege(
  { world, room: base, say }: Arena,
  { quads, orders, hits, mayLive }: Siege,
  limit: number,
  room = base,
): Promise<Verdict> {
  for (const terminal of base.find({ type: 'terminal' }))
    world.update(terminal, { store: { ...terminal.store, ...BOOSTS } });
  for (const barrier of room.find(BARRIERS)) world.update(barrier, { hits });
  const partner = joinPartner(world, 'quad', orders);
  const buildings = room.find(BUILDINGS);
  const barriers = room.find(BARRIERS);
  const entrances = entrancesFor(room);
  quads.forEach((kind, quad) => {
    blockNear(room, entrances[quad]).forEach((at, i) =>
      room.addCreep(QUADS[kind][i], at, { user: partner.id, name: `quad${quad} ${i}` }),
    );
  });
  say(`The attack begins: ${quads.map(kind => `a ${kind} quad`).join(' and ')}`);

  const countAlive = (): number => partner.find({ type: 'creep' }).length;
  const ticks = await playUntil(world, () => countAlive() === 0, limit);
  const countLost = (objects: RoomObject[]): number => objects.filter(object => !world.refresh(object)).length;
  const alive = countAlive();
  const lostBarriers = countLost(barriers);
  const lostBuildings = countLost(buildings);
  const isHarmless = Boolean(mayLive) && lostBarriers === 0;
  const isBeaten = alive === 0 || isHarmless;
  const end = alive > 0 ? `${alive} alive after` : 'all dead in';
  return {
    hasHeld: isBeaten && lostBuildings === 0,
    isOutlasted: alive > 0,
    figures: `${end} ${ticks} ticks; ${lostBarriers} barriers and ${lostBuildings} buildings lost`,
  };
}

const siege = (description: string, ticks: number, setup: Siege): Match => ({
  description: `A base at RCL 8 with boosts, against ${description}`,
  rcl: 8,
  ticks,
  play: arena => besiege(arena, setup, ticks),
});

const OUTPOST = { rcl: 5, buildingTicks: 250, hits: 3_000_000 };

/** Time for the capital to spawn and boost a quad, and to walk it over. */
const RELIEF_TICKS = 900;

const relief: Match = {
  description: 'A boosted quad besieges an outpost that has no labs, next door to a base at RCL 8 with boosts',
  rcl: 8,
  gcl: 2,
  ticks: OUTPOST.buildingTicks + RELIEF_TICKS,
  async play(arena) {
    const outpost = foundOutpost(arena, OUTPOST.rcl);
    await raiseFortresses(arena.world, [outpost], OUTPOST.rcl, OUTPOST.buildingTicks, OUTPOST.hits);
    return besiege(arena, { quads: ['ranged'], hits: OUTPOST.hits }, RELIEF_TICKS, outpost);
  },
};

export const AT_THE_WALL: Record<string, Match> = {
  quad: siege('a boosted quad that shoots', 600, { quads: ['ranged'], hits: 1_000_000 }),
  'feinting-quad': siege('a boosted quad that steps to and fro while it dismantles', 600, {
    quads: ['dismantling'],
    orders: { sidesteps: 2 },
    hits: 1_000_000,
  }),
  'careful-quad': siege('a boosted quad that steps back from defenders', 700, {
    quads: ['ranged'],
    orders: { isCareful: true },
    hits: 1_000_000,
  }),
  'melee-quad': siege('a boosted quad that hits back, and steps away from defenders', 400, {
    quads: ['melee'],
    mayLive: true,
    orders: { isCareful: true },
    hits: 1_000_000,
  }),
  'careful-dismantlers': siege('a boosted quad that dismantles wherever no defender is', 700, {
    quads: ['dismantling'],
    orders: { isCareful: true },
    hits: 1_000_000,
  }),
  'two-quads': siege('two boosted quads on different sides', 900, {
    quads: ['ranged', 'dismantling'],
    hits: 2_000_000,
  }),
  relief,
};
