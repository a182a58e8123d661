// Boosted quads against a walled base.
import type { RoomObject } from '../../engine/objects';
import { QUADS } from '../../rival/known-plans';
import { entranceOf } from '../../rival/partner';
import { bodiesOf, tacticOf, type Wave } from '../../rival/plan';
import { Rival } from '../../rival/rival';
import { DEFENCE_BOOSTS } from '../../rival/target';
import { rangeBetween, type Position } from '../../geometry/terrain';
import { BARRIERS, raiseFortresses } from '../../world/fortress';
import type { Room } from '../../world/room';
import type { Arena, Match, Verdict } from '../match';
import { foundOutpost, playUntil } from './scenes';

const BUILDINGS = { type: { $in: ['spawn', 'extension', 'tower', 'storage', 'terminal', 'lab'] } };

interface Siege {
  quads: Wave[];
  /** The hits of every barrier. */
  hits?: number;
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
  { quads, hits = 1_000_000, mayLive }: Siege,
  limit: number,
  room = base,
): Promise<Verdict> {
  for (const terminal of base.find({ type: 'terminal' }))
    world.update(terminal, { store: { ...terminal.store, ...DEFENCE_BOOSTS } });
  for (const barrier of room.find(BARRIERS)) world.update(barrier, { hits });
  const rival = new Rival(world);
  const buildings = room.find(BUILDINGS);
  const barriers = room.find(BARRIERS);
  const entrances = entrancesFor(room);
  quads.forEach((quad, i) => rival.send(room, entrances[i], bodiesOf(quad), tacticOf(quad)));
  say('The attack begins');

  const countAlive = (): number => rival.creeps.length;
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
    return besiege(arena, { quads: [QUADS.ranged], hits: OUTPOST.hits }, RELIEF_TICKS, outpost);
  },
};

const careful = (quad: Wave): Wave => ({ ...quad, stepsBack: 'fromFighters' });

export const AT_THE_WALL: Record<string, Match> = {
  quad: siege('a boosted quad that shoots', 600, { quads: [QUADS.ranged] }),
  'feinting-quad': siege('a boosted quad that steps to and fro while it dismantles', 600, {
    quads: [{ ...QUADS.dismantling, sidesteps: 2 }],
  }),
  'careful-quad': siege('a boosted quad that steps back from defenders', 700, { quads: [careful(QUADS.ranged)] }),
  'melee-quad': siege('a boosted quad that hits back, and steps away from defenders', 400, {
    quads: [careful(QUADS.melee)],
    mayLive: true,
  }),
  'brawling-quad': siege('a boosted quad that hits back, and stays at the wall', 600, { quads: [QUADS.melee] }),
  'careful-dismantlers': siege('a boosted quad that dismantles wherever no defender is', 700, {
    quads: [careful(QUADS.dismantling)],
  }),
  'two-quads': siege('two boosted quads on different sides', 900, {
    quads: [QUADS.ranged, QUADS.dismantling],
    hits: 2_000_000,
  }),
  relief,
};
