// The bodies of the economy's creeps. Choosing remotes and spawning for them use the same bodies.
import _ from 'lodash';
import { minBy } from '../util/lists';
import { largestBody, type Parts } from './body';
import { skirmisher } from './shapes';

/** An upgrader then refills every fourth tick, at the most. */
const WORK_PER_CARRY = 12;

/** An upgrader that is any slower cannot get out of the way of a raid or a nuke. */
const WORK_PER_MOVE = 8;

/** A miner walks at full speed on plain if the energy allows, and gives up MOVE before WORK. */
export function minerBody(energy: number, work: number, carry: number): Parts {
  const slow = largestBody(size => ({ work: size, carry, move: 1 }), energy, work);
  return largestBody(move => ({ ...slow, move }), energy, slow.work);
}

/** The steps of a path that are on a road, and the ticks that the others take with one MOVE for each other part. */
export interface Walk {
  onRoad: number;
  offRoad: number;
}

/** A MOVE part's energy and spawn time are worth this many ticks of a miner's walk. */
const MOVE_WORTH = 30;

/** The ticks that a miner takes to get to the source. */
export const walkTime = ({ onRoad, offRoad }: Walk, { work = 1, move = 1 }: Parts): number =>
  onRoad * Math.ceil(work / (2 * move)) + offRoad * Math.ceil(work / move);

/** The miner, less the MOVE parts that its walk would not pay for. */
export function withMoveFor(walk: Walk, miner: Parts): Parts {
  const costWith = (move: number): number => move * MOVE_WORTH + walkTime(walk, { work: miner.work, move });
  return { ...miner, move: minBy(_.range(1, (miner.move ?? 1) + 1), costWith) };
}

/** A body for roads has two CARRY for each MOVE. */
export function haulerBody(energy: number, isRoadBody: boolean, mostCarry = Infinity): Parts {
  const perMove = isRoadBody && energy >= SPAWN_ENERGY_CAPACITY ? 2 : 1;
  return largestBody(size => ({ carry: size * perMove, move: size }), energy, Math.ceil(mostCarry / perMove));
}

/** One CLAIM only holds a reservation. More build it up, which saves reservers' walks and intents. */
const CLAIM_PER_SPAWN = 2;

export const reserverBody = (energy: number, spawns = 1): Parts =>
  largestBody(size => ({ claim: size, move: size }), energy, CLAIM_PER_SPAWN * spawns);

/**
 * `walk` is the ticks to the controller at full speed. Each MOVE shortens the walk, and is added while the
 * working life that it saves for the WORK parts is worth more than its own cost.
 */
export function upgraderBody(energy: number, walk: number, mostWork?: number): Parts {
  const pace = Math.sqrt((BODYPART_COST.work / BODYPART_COST.move) * (walk / CREEP_LIFE_TIME));
  const shape = (work: number): Parts => ({
    work,
    carry: Math.ceil(work / WORK_PER_CARRY),
    move: Math.max(Math.ceil(work / WORK_PER_MOVE), Math.round(work * pace)),
  });
  return largestBody(shape, energy, mostWork);
}

/** A keeper killer shoots from outside melee range, and heals nearly all the damage back. RCL 7 can just afford it. */
export const KEEPER_KILLER: Parts = skirmisher(24);
