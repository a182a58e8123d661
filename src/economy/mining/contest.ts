// What it takes to hold a room against the hostiles that come there, and what that costs each of its sources.
import _ from 'lodash';
import type { Colony } from '../../colony/colony';
import { costOf, sizeOf } from '../../rules/body';
import { type Fighter, fightersFrom } from '../../rules/fight';
import { guardAgainstCore, type Guards, guardsAgainst, priceOfGuards } from '../../rules/guard';
import type { Burden, Candidate } from '../../rules/mine-account';
import { reserverBody } from '../../rules/worker-bodies';
import { HeapTable } from '../../runtime/state/heap';
import { boostsOnHand } from '../../stock/boosts';
import { maxBy, sumBy } from '../../util/lists';
import { hostileBodiesIn, intelOf, isAvoided, raidIn } from '../../world/intel/intel';
import { isNeighbours, isRival } from '../../world/intel/players';
import type { Place } from '../../world/place';
import { intrudersOf, isContested, tollOf } from './intruders';

/** Sizing guards takes many forecasts, and a hostile group seldom changes. */
const sized = new HeapTable<string, { guards: Guards | undefined }>({ most: 30 });

/** The mean cost of a worker's body part. */
const PART_COST = 65;

/** The wait for a rival's reservation to end is weighed against this many ticks of mining afterwards. */
const RETAKEN_TICKS = 3000;

const hitsOf = (body: string): number => fightersFrom([body])[0].hits;

/** All the fighters that have come to the room, or else its largest worker: workers are killed one at a time. */
function bodiesToBeat(room: string): string[] {
  const intruders = intrudersOf(room).map(([, intruder]) => intruder);
  const fighters = intruders.filter(({ fights }) => fights).map(({ body }) => body);
  if (fighters.length > 0) return fighters.sort();
  const workers = intruders.map(({ body }) => body);
  const largest = _.sortBy(workers, body => -hitsOf(body)).slice(0, 1);
  return hostileBodiesIn(room) ?? largest;
}

export const hostilesToBeat = (room: string): Fighter[] => fightersFrom(bodiesToBeat(room));

function guardsToBeat(colony: Colony, bodies: readonly string[]): Guards | undefined {
  const energy = colony.room.energyCapacityAvailable;
  const compounds = boostsOnHand(colony);
  const key = `${energy} ${Object.keys(compounds).join()} ${bodies.join('|')}`;
  return sized.ensure(key, () => ({ guards: guardsAgainst(fightersFrom(bodies), energy, compounds) })).guards;
}

/** The cheapest guards that would clear the room of its intruders or its core, if the colony can spawn any. */
export function guardsFor(colony: Colony, room: string): Guards | undefined {
  const { core, keepers, owner } = intelOf(room) ?? {};
  if (keepers || owner) return undefined;
  if (isAvoided(room)) return undefined;
  // A path may cross a neighbour's remote, where its own creeps are no intruders.
  if (isNeighbours(room) && !raidIn(room)?.isNpc) return undefined;
  const intruders = intrudersOf(room);
  if (intruders.length > 0 && intruders.every(([, { isSpared }]) => isSpared)) return undefined;
  const bodies = bodiesToBeat(room);
  if (bodies.length > 0) return guardsToBeat(colony, bodies);
  if (!core) return undefined;
  return { parts: guardAgainstCore(colony.room.energyCapacityAvailable), count: 1 };
}

/**
 * The hostiles that new guards are sized for. A player who has killed a guard there answers guards with more fighters,
 * and guards that only just win would be fed to those one at a time. So they are sized for one more, if that takes no
 * boosts. That would only delay the answer to a player who has killed nothing but workers.
 */
export function hostilesExpected(colony: Colony, room: string): Fighter[] {
  const bodies = bodiesToBeat(room);
  const isAnswered = tollOf(room).lostGuards > 0 && intrudersOf(room).some(([, { fights }]) => fights);
  const largest = maxBy(bodies, hitsOf);
  if (!isAnswered || !largest) return fightersFrom(bodies);
  const more = [...bodies, largest].sort();
  const guards = guardsToBeat(colony, more);
  if (!guards || guards.boosts) return fightersFrom(bodies);
  return fightersFrom(more);
}

/** The ticks until a rival's reservation has run out, with our reserver attacking it if we can afford one. */
function ticksToRetake({ room: home }: Colony, room: string): number {
  const { reserver, reservedUntil = 0 } = intelOf(room) ?? {};
  if (!isRival(reserver)) return 0;
  const left = Math.max(0, reservedUntil - Game.time);
  const body = reserverBody(home.energyCapacityAvailable);
  if (costOf(body) > home.energyCapacityAvailable) return left;
  return left / (1 + (body.claim ?? 0));
}

const openShareAfter = (closedTicks: number): number => Math.max(0, 1 - closedTicks / CREEP_LIFE_TIME);

function burdenIn(colony: Colony, room: string): Burden {
  const { lost, closed } = tollOf(room);
  const unguarded = { openShare: openShareAfter(closed), energy: lost, parts: lost / PART_COST };
  const intruders = intrudersOf(room);
  if (intruders.length === 0) return unguarded;
  const guards = guardsFor(colony, room);
  if (guards) {
    const parts = unguarded.parts + guards.count * sizeOf(guards.parts);
    return { ...unguarded, energy: lost + priceOfGuards(guards), parts };
  }
  // Fighters that no guards can beat close the room whenever they like, so half of their lives counts as lost.
  // One that has done us no harm, such as a stranger at a power bank, counts only for what it has closed.
  const fighters = intruders.filter(([, { fights, isSpared }]) => fights && !isSpared);
  const unopposed = Math.max(0, ...fighters.map(([, { dies }]) => dies - Game.time)) / 2;
  return { ...unguarded, openShare: openShareAfter(closed + unopposed) };
}

type Routed = Candidate & { id: string; path: readonly Place[] };

/** The candidates, each with its burden if it has one. A room's costs are split among the `sharers` that cross it. */
export function burdened<T extends Routed>(colony: Colony, candidates: readonly T[], sharers: readonly Routed[]): T[] {
  return candidates.map(candidate => {
    const rooms = _.uniq(candidate.path.map(({ room }) => room)).filter(isContested);
    const wait = ticksToRetake(colony, candidate.room);
    if (rooms.length === 0 && wait === 0) return candidate;
    const shares = rooms.map(room => {
      const others = sharers.filter(({ id, path }) => id !== candidate.id && path.some(step => step.room === room));
      return { ...burdenIn(colony, room), share: 1 / (1 + others.length) };
    });
    const burden: Burden = {
      openShare: Math.min(1, ...shares.map(({ openShare }) => openShare)) * (RETAKEN_TICKS / (RETAKEN_TICKS + wait)),
      energy: sumBy(shares, ({ energy, share }) => energy * share),
      parts: sumBy(shares, ({ parts, share }) => parts * share),
    };
    return { ...candidate, burden };
  });
}
