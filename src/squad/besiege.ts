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
  const [head] = members;
  const defenders = sumBy(hostilesIn(head.creep.room), ({ body }) => combatPower(body));
  const fire = Math.max(...goals.map(goal => towerFireIn(head.room)[goal])) + defenders;
  return members.length === QUAD && fire > bearable(members.slice(0, QUAD - 1).map(unhurt), { ticks: FILING_TICKS });
}

/**
 * The tiles that the squad could strike, each with its cost, and sets `squad.isWide` to go with them. The squad is taken
 * as unhurt, so that it does not give up a dent while it is being healed.
 */
function frontFor(squad: Squad, members: readonly Unit[], goals: readonly Tile[]): Map<Tile, number> {
  const [head] = members;
  const [base, hot] = [baseIn(squad.room), hotTiles(members, unhurt)];
  const frontIf = (isWide: boolean): Map<Tile, number> => {
    squad.isWide = isWide;
    return frontOf({
      ground: groundIn(squad.room, base),
      blocks: base.blocks,
      goals,
      tiles: members.map(({ tile }) => tile),
      closed: [...hot.keys(), ...tilesOfOtherSquads(head), ...tilesUnder(foreignCreepsIn(head.creep.room))],
      isWide,
      reach: reachOfUnit(head),
      power: sumBy(members, ({ creep: { body } }) => combatPower(body) + dismantlePower(body)),
    });
  };
  const front = frontIf(needsBlock(members, goals));
  // The ground may have no room for a block.
  return front.size === 0 && squad.isWide && hot.size === 0 ? frontIf(false) : front;
}

function reasonForObjective(isGoal: boolean, wasRepelled: boolean, { failures }: SquadOrder): string {
  if (isGoal) return 'it is what the squad came for';
  if (wasRepelled) return 'defenders hold the last place, and this is the cheapest way in away from them';
  if (failures.length > 0) return 'it is the cheapest way in away from where earlier tries failed';
  return 'it is the cheapest way in';
}

/** Ramparts that an operator has made immune. */
const immuneIn = (room: Room): Tile[] =>
  tilesUnder(
    structures(room, STRUCTURE_RAMPART).filter(({ effects }) => effects?.some(({ effect }) => effect === PWR_FORTIFY)),
  );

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
  for (const tile of room.controller?.isPowerEnabled ? immuneIn(room) : []) front.delete(tile);
  const isManned = (tile: Tile): boolean =>
    hostilesIn(room).some(hostile => range(hostile.tile, tile) <= RANGED_REACH && combatPower(hostile.body) > 0);
  if (objective !== undefined && !front.has(objective) && isManned(objective))
    squad.repelled = { tile: objective, time: Game.time };
  const { repelled } = squad;
  const crowded =
    repelled && Game.time - repelled.time < SPREAD.ticks
      ? [repelled.tile, ...fellows.filter(isEngaged).flatMap(fellow => fellow.objective ?? [])]
      : [];
  const dislike = (tile: Tile): number =>
    Math.max(
      order.failures.some(failure => range(failure, tile) < RETRY_RANGE) ? 1 : 0,
      ...crowded.map(other => 1 - range(other, tile) / SPREAD.range),
    );
  squad.objective = minBy(
    front,
    ([tile, cost]) => cost + (dislike(tile) * BARRIER_COST) / 2 - (tile === objective ? COMMITMENT : 0),
  )?.[0];
  if (squad.objective === objective || squad.objective === undefined) return;
  squad.lowest = (baseIn(squad.room).blocks.get(squad.objective) ?? 0) * (1 - DENT);
  squad.objectiveReason = reasonForObjective(goals.includes(squad.objective), crowded.length > 0, order);
}

function noteProgress(squad: Squad, order: SquadOrder): void {
  if (squad.objective === undefined) return;
  const hits = baseIn(squad.room).blocks.get(squad.objective);
  if (hits !== undefined && hits >= (squad.lowest ?? Infinity)) return;
  Object.assign(squad, { lowest: hits, progressed: Game.time });
  if (hits !== undefined) return;
  squad.objective = undefined;
  order.brokeAt = Game.time;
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
  const isSettled = members.every(({ room, tile }) => room === head.room && !hot.has(tile) && !isEdge(tile));
  const advance = (): boolean =>
    squad.objective !== undefined &&
    march(members, {
      ...stanceAt(members, squad.objective),
      hot,
      mayWait: true,
      isWide: squad.isWide && members.length === QUAD,
    });
  const isDue = isSettled && (every(REVIEW_TICKS) || squad.isWide === undefined);
  if (!isDue && advance()) return undefined;
  const goals = goalsIn(squad.room, order);
  if (goals.length === 0) return 'won';
  if (isSettled) chooseObjective(squad, order, members, fellows, goals);
  if (!isSettled || !advance()) march(members, { ...near(head, QUAD - 1), hot });
  return undefined;
}
