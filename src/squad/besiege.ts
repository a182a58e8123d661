// A squad at a base: what it breaks next, and where it goes when the defenders come.
import { hostilesIn } from '../combat/fighters';
import { hotTiles, towerFireIn, unhurt } from '../combat/fire';
import { goalsIn, groundIn } from '../combat/goals';
import { march, tilesOfOtherSquads } from '../combat/march';
import type { SquadOrder } from '../combat/orders';
import { reachOfUnit } from '../combat/strike';
import { stanceAt } from '../combat/tactics';
import { QUAD } from '../grid/formation';
import { BARRIER_COST, frontOf } from '../grid/front';
import { isEdge, range, type Tile } from '../grid/tile';
import { near } from '../movement/travel';
import { combatPower, dismantlePower } from '../rules/damage';
import { bearable } from '../rules/endurance';
import { RANGED_REACH } from '../rules/ranges';
import { every } from '../runtime/tick';
import { minBy, sumBy } from '../util/lists';
import { foreignCreepsIn } from '../world/hostiles';
import { baseIn } from '../world/intel/bases';
import { tilesUnder } from '../world/place';
import { structures } from '../world/structures';
import type { Unit } from '../world/units';
import { isEngaged, type Outcome, type Squad } from './record';
import { RETRY_RANGE } from './route';

/** A squad looks for a better objective this often. */
const REVIEW_TICKS = 10;

/** Another objective has to be this many steps better, so that the squad does not waver between two. */
const COMMITMENT = 4;

/** For this long after it was repelled, a squad keeps this far from that place and from its fellows' objectives. */
const SPREAD = { ticks: 60, range: 12 };

/** A dent in a new objective counts as progress from this share of its hits: a scratch is soon repaired. */
const DENT = 0.1;

/** A quad is out of its block for about this long in a gap. */
const FILING_TICKS = 6;

/** Whether a quad would die if it left its block: in single file a member has two healers beside it at best. */
function needsBlock(members: readonly Unit[], goals: readonly Tile[]): boolean {
  if (members.length !== QUAD) return false;
  const [head] = members;
  const defenders = sumBy(hostilesIn(head.creep.room), ({ body }) => combatPower(body));
  const fire = Math.max(...goals.map(goal => towerFireIn(head.room)[goal])) + defenders;
  return fire > bearable(members.slice(0, QUAD - 1).map(unhurt), { ticks: FILING_TICKS });
}

/**
 * The tiles that the squad could strike, each with its cost, and sets `squad.isWide` to go with them. The squad is taken
 * as unhurt, so that it does not give up a dent while it is being healed.
 */
function frontFor(squad: Squad, members: readonly Unit[], goals: readonly Tile[]): Map<Tile, number> {
  const [head] = members;
  const base = baseIn(squad.room);
  const hot = hotTiles(members, unhurt);
  const assault = {
    ground: groundIn(squad.room, base),
    blocks: base.blocks,
    goals,
    tiles: members.map(({ tile }) => tile),
    closed: [...hot.keys(), ...tilesOfOtherSquads(head), ...tilesUnder(foreignCreepsIn(head.creep.room))],
    reach: reachOfUnit(head),
    power: sumBy(members, ({ creep: { body } }) => combatPower(body) + dismantlePower(body)),
  };
  squad.isWide = needsBlock(members, goals);
  const front = frontOf({ ...assault, isWide: squad.isWide });
  const hasNoRoomForBlock = front.size === 0 && hot.size === 0;
  if (!squad.isWide || !hasNoRoomForBlock) return front;
  squad.isWide = false;
  return frontOf({ ...assault, isWide: false });
}

function reasonForObjective(isGoal: boolean, wasRepelled: boolean, { failures }: SquadOrder): string {
  if (isGoal) return 'it is what the squad came for';
  if (wasRepelled) return 'defenders hold the last place, and this is the cheapest way in away from them';
  if (failures.length > 0) return 'it is the cheapest way in away from where earlier tries failed';
  return 'it is the cheapest way in';
}

/** Ramparts that an operator has made immune. */
function immuneIn(room: Room): Tile[] {
  if (!room.controller?.isPowerEnabled) return [];
  const isFortified = ({ effects }: StructureRampart): boolean =>
    !!effects?.some(({ effect }) => effect === PWR_FORTIFY);
  return tilesUnder(structures(room, STRUCTURE_RAMPART).filter(isFortified));
}

const isManned = (room: Room, tile: Tile): boolean =>
  hostilesIn(room).some(hostile => range(hostile.tile, tile) <= RANGED_REACH && combatPower(hostile.body) > 0);

/** The tiles that a squad keeps away from after it was repelled: that place, and its fellows' objectives. */
function crowdedTiles({ repelled }: Squad, fellows: readonly Squad[]): Tile[] {
  if (!repelled || Game.time - repelled.time >= SPREAD.ticks) return [];
  const objectives = fellows.filter(isEngaged).map(({ objective }) => objective);
  return [repelled.tile, ...objectives.filter(tile => tile !== undefined)];
}

/** From 0 to 1: how near a tile is to a failed try or to a crowded tile. */
function dislikeOf(tile: Tile, { failures }: SquadOrder, crowded: readonly Tile[]): number {
  if (failures.some(failure => range(failure, tile) < RETRY_RANGE)) return 1;
  return Math.max(0, ...crowded.map(other => 1 - range(other, tile) / SPREAD.range));
}

/**
 * Squads all work on one tile for as long as they can, since that outruns repair best. Once the defenders gather there,
 * the squads spread to parts of the wall that are too far apart for the same defenders.
 */
function chooseObjective(
  squad: Squad,
  order: SquadOrder,
  members: readonly Unit[],
  fellows: readonly Squad[],
  goals: readonly Tile[],
): void {
  const { room } = members[0].creep;
  const { objective } = squad;
  const front = frontFor(squad, members, goals);
  for (const tile of immuneIn(room)) front.delete(tile);
  const isCutOff = objective !== undefined && !front.has(objective);
  if (isCutOff && isManned(room, objective)) squad.repelled = { tile: objective, time: Game.time };

  const crowded = crowdedTiles(squad, fellows);
  const best = minBy(front, ([tile, cost]) => {
    const bonus = tile === objective ? COMMITMENT : 0;
    return cost + (dislikeOf(tile, order, crowded) * BARRIER_COST) / 2 - bonus;
  });
  squad.objective = best?.[0];
  if (squad.objective === objective || squad.objective === undefined) return;
  squad.lowest = (baseIn(squad.room).blocks.get(squad.objective) ?? 0) * (1 - DENT);
  squad.objectiveReason = reasonForObjective(goals.includes(squad.objective), crowded.length > 0, order);
}

function noteProgress(squad: Squad, order: SquadOrder): void {
  if (squad.objective === undefined) return;
  const hits = baseIn(squad.room).blocks.get(squad.objective);
  if (hits !== undefined && hits >= (squad.lowest ?? Infinity)) return;
  squad.lowest = hits;
  squad.progressed = Game.time;
  if (hits !== undefined) return;
  squad.objective = undefined;
  order.brokeAt = Game.time;
}

/** Takes the squad a step towards its objective. False if it has none, or no path leads there. */
function advance(squad: Squad, members: readonly Unit[], hot: ReadonlyMap<Tile, number>): boolean {
  if (squad.objective === undefined) return false;
  const isWide = squad.isWide && members.length === QUAD;
  return march(members, { ...stanceAt(members, squad.objective), hot, mayWait: true, isWide });
}

export function besiege(
  squad: Squad,
  order: SquadOrder,
  members: readonly Unit[],
  fellows: readonly Squad[],
): Outcome | undefined {
  const [head] = members;
  noteProgress(squad, order);
  const hot = hotTiles(members);
  // On a hot tile, or astride an exit, the squad could not tell where it can get to.
  const isAstrideExit = members.some(({ room, tile }) => room !== head.room || isEdge(tile));
  const isSettled = !isAstrideExit && !members.some(({ tile }) => hot.has(tile));
  const wantsReview = every(REVIEW_TICKS) || squad.isWide === undefined;
  const isReviewDue = isSettled && wantsReview;
  if (!isReviewDue && advance(squad, members, hot)) return undefined;

  const goals = goalsIn(squad.room, order);
  if (goals.length === 0) return 'won';
  if (isSettled) {
    chooseObjective(squad, order, members, fellows, goals);
    if (advance(squad, members, hot)) return undefined;
  }
  march(members, { ...near(head, QUAD - 1), hot });
  return undefined;
}
