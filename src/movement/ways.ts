// Whether a journey is shorter through a portal. One that is, is two walks: to the portal, and on from its far side.
import _ from 'lodash';
import { BLOCKED, type Costs } from '../grid/costs';
import { isEdge, neighbours, range, type Tile } from '../grid/tile';
import { fewestExits } from '../rules/rooms';
import type { Job } from '../runtime/cpu/jobs';
import { isClosing, type Portal, portalAt, shortcuts } from '../world/intel/portals';
import type { Place } from '../world/place';
import { countExits, type Journey } from './room-graph';

export interface Way {
  /** Infinity if there is no way. */
  exits: number;
  portal?: Portal;
}

/** Where the walk to a portal ends, unless it passes another tile of the ring first. */
export const besidePortal = ({ room, tiles }: Portal): Journey['goal'] => ({ room, tile: tiles[0], range: 1 });

/**
 * Away from home, a closing portal is worth a detour of this many exits. It is not shut, because a creep that is under
 * way may have no other way to its team.
 */
const CLOSING_EXITS = 8;

/** Whether a creep that takes the portal to this room might be cut off from its colony. */
export const mayStrand = (portal: Portal, goal: string): boolean =>
  isClosing(portal) && !Game.rooms[goal]?.controller?.my;

function exitsFor(portal: Portal, { from, goal }: Journey): number {
  const isOneStep = portal.room === from.room && portal.to === goal.room;
  if (isOneStep || !mayStrand(portal, goal.room)) return 1;
  return CLOSING_EXITS;
}

/** The ways that the journey could take on a map with no walls, the shortest first. Of equals, the one on foot is. */
export function possibleWays(journey: Journey): Way[] {
  const { from, goal, isOpen, mostExits } = journey;
  const exitsBy = (portal: Portal): number =>
    fewestExits(from.room, portal.room) + exitsFor(portal, journey) + fewestExits(portal.to, goal.room);
  const throughPortals = shortcuts()
    .map(portal => ({ portal, exits: exitsBy(portal) }))
    .filter(({ portal, exits }) => exits <= mostExits && isOpen(portal.room) && isOpen(portal.to));
  return _.sortBy([{ exits: fewestExits(from.room, goal.room) }, ...throughPortals], 'exits');
}

function* exitsThrough(portal: Portal, journey: Journey): Job<number> {
  const mostOnFoot = journey.mostExits - exitsFor(portal, journey);
  const there = yield* countExits({ ...journey, goal: besidePortal(portal), mostExits: mostOnFoot });
  if (there === Infinity) return Infinity;
  const from = { room: portal.to, tile: portal.arrivals[0] };
  const beyond = yield* countExits({ ...journey, from, mostExits: mostOnFoot - there });
  return there + exitsFor(portal, journey) + beyond;
}

/** The way with the fewest exits. It takes one portal at the most: the next is ten rooms from there. */
export function* shortestWay(journey: Journey): Job<Way> {
  let best: Way = { exits: Infinity };
  for (const { portal, exits: fewest } of possibleWays(journey)) {
    if (fewest >= best.exits) break;
    const shorter = { ...journey, mostExits: Math.min(journey.mostExits, best.exits - 1) };
    const exits = yield* portal ? exitsThrough(portal, shorter) : countExits(shorter);
    if (exits < best.exits) best = { exits, portal };
  }
  return best;
}

/** A walk to a portal, as far as its first chance to step in, with that step and the arrival. Empty if it has none. */
export function through({ room, tiles, to, arrivals }: Portal, from: Place, walk: readonly Place[]): Place[] {
  for (const [steps, place] of [from, ...walk].entries()) {
    const entry = tiles.findIndex(tile => place.room === room && range(tile, place.tile) <= 1);
    if (entry >= 0) return [...walk.slice(0, steps), { room, tile: tiles[entry] }, { room: to, tile: arrivals[entry] }];
  }
  return [];
}

/** Whether a creep that ends its tick on the tile is carried out of the room. */
export const leadsOut = (room: string, tile: Tile): boolean => isEdge(tile) || portalAt(room, tile) !== undefined;

/** All the tiles of the exit or the portal that this one belongs to. */
export function wholeExit(room: string, costs: Costs, exit: Tile): Tile[] {
  if (!isEdge(exit)) return portalAt(room, exit)?.tiles ?? [];
  const tiles = new Set([exit]);
  for (const tile of tiles)
    for (const next of neighbours(tile)) if (isEdge(next) && costs[next] !== BLOCKED) tiles.add(next);
  return [...tiles];
}
