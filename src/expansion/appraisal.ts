// What a room would be worth as a colony, in energy a tick.
import { allColonies } from '../colony/colony';
import { NEAR_EXITS, searchPath } from '../movement/pathfinder';
import { figuresOf } from '../planner/layout/figures';
import { anchorOf, type Plan, type PlannerInput } from '../planner/layout/plan';
import { scoreOf } from '../planner/layout/score';
import { layOut } from '../planner/layout/search';
import type { Candidate, Means } from '../rules/mine-account';
import { NO_WORK, PLENTY_OF_ALL, profitOf } from '../rules/prices';
import { chooseRemotes, REMOTE_DEPTH } from '../rules/remotes';
import type { Job } from '../runtime/cpu/jobs';
import { setting } from '../runtime/settings/settings';
import { sumBy } from '../util/lists';
import { terrainOf } from '../world/ground/terrain';
import { intelOf, knownRooms } from '../world/intel/intel';
import { isRival } from '../world/intel/players';
import { roomsApart, roomsAround } from '../world/intel/world-map';
import type { Place } from '../world/place';

const WORTH = {
  /** A source at home cannot be raided or taken, and feeds the colony through a siege. */
  source: 5,
  /** Each mineral opens reactions that would otherwise need the market. */
  newMineral: 3,
  /** Help takes a hundred ticks longer for each exit. */
  exit: -1,
  /** A rival's base within two rooms costs remotes and walls. */
  rival: -10,
  /** A point of the planner's score is a tile of wall, which takes about this to raise and keep. */
  planPoint: -0.1,
};

/** The usual walk from a source to the storage: at home, and for each exit on the path. */
const USUAL_WALK = { home: 15, exit: 40 };

/** In the end an account is short of CPU, and then one CPU earns about this much energy in its poorest remote. */
const USUAL_CPU_PRICE = 6;

/** A room is judged by what it gives for good: at RCL 8, with links at home and roads to the remotes. */
const MEANS: Means = {
  energy: 12_900,
  spawns: 3,
  controllerWalk: undefined,
  parts: (3 * CREEP_LIFE_TIME) / CREEP_SPAWN_TIME,
  prices: { ...PLENTY_OF_ALL, cpu: USUAL_CPU_PRICE },
};

/** The planner's score of a base that cannot be closed or worked is at least this. */
export const UNFIT = 1000;

export interface Appraisal {
  planScore: number;
  /** What its sources would net beyond the price of their CPU, by the real paths. */
  income: number;
}

export function isVacant(room: string): boolean {
  const intel = intelOf(room);
  if (intel?.controller === undefined || Game.rooms[room]?.controller?.my) return false;
  if (intel.owner || intel.reserver) return false;
  return !intel.core && !intel.sealed;
}

const isWorked = (room: string): boolean =>
  allColonies().some(colony => colony.territory.sources.some(source => source.room === room));

const mayMine = (room: string): boolean => setting('remotes') && !setting('forbiddenRemotes').includes(room);

/** The sources that a colony in the room would add to the empire's, each with its number of exits from the room. */
function sourcesFor(home: string): [source: Place, exits: number][] {
  const others = allColonies().map(({ territory }) => territory.around);
  function isAdded([room, exits]: [string, number]): boolean {
    if (!mayMine(room) || !isVacant(room)) return false;
    const isNearerToHome = others.every(around => (around.get(room) ?? Infinity) > exits);
    return isNearerToHome && !isWorked(room);
  }
  const remotes = [...roomsAround(home, REMOTE_DEPTH)].filter(isAdded);
  const rooms: [room: string, exits: number][] = [[home, 0], ...remotes];
  return rooms.flatMap(([room, exits]) => {
    const sources = intelOf(room)?.sources ?? [];
    return sources.map((tile): [Place, number] => [{ room, tile }, exits]);
  });
}

function candidateAt({ room }: Place, home: string, distance: number): Candidate {
  const rate = SOURCE_ENERGY_CAPACITY / ENERGY_REGEN_TIME;
  const isRemote = room !== home;
  const haul = { distance, trip: isRemote ? 2 * distance : 0, onRoad: distance, offRoad: 0 };
  return { ...haul, room, rate, needsReserver: isRemote, hasContainer: isRemote, isHandedOver: false };
}

function incomeFrom(candidates: readonly Candidate[]): number {
  return sumBy(chooseRemotes(candidates, MEANS).chosen, ({ merit }) => merit);
}

/** From intel alone, with the usual walks. */
export const guessIncome = (home: string): number =>
  incomeFrom(
    sourcesFor(home).map(([source, exits]) => {
      const walk = USUAL_WALK.home + exits * USUAL_WALK.exit;
      return candidateAt(source, home, walk);
    }),
  );

function* measureIncome(home: string, { placements, upgradeContainer }: Plan): Job<number> {
  const anchor = { room: home, tile: anchorOf(placements) ?? upgradeContainer, range: 1 };

  const candidates: Candidate[] = [];
  for (const [source] of sourcesFor(home)) {
    const path = yield* searchPath(source, anchor, 'laden', { mostExits: NEAR_EXITS });
    if (path.length > 0) candidates.push(candidateAt(source, home, path.length));
  }
  return incomeFrom(candidates);
}

/** Plans the whole base, and searches for the path from each source. */
export function* appraise(room: string): Job<Appraisal> {
  const { sources = [], controller, mineral } = intelOf(room) ?? {};
  if (controller === undefined) return { planScore: UNFIT, income: 0 };
  const input: PlannerInput = { terrain: terrainOf(room), sources, controller, mineral: mineral?.[1], standing: [] };
  const plan = yield* layOut(input);
  if (!plan) return { planScore: UNFIT, income: 0 };
  const planScore = Math.round(scoreOf(figuresOf(input, plan.placements)));
  const income = yield* measureIncome(room, plan);
  return { planScore, income: Math.round(income) };
}

/** `distance` is in exits from the nearest colony. */
export function worthOf(room: string, distance: number, { planScore, income }: Appraisal): number {
  if (planScore >= UNFIT) return -Infinity;
  const { sources = [], mineral } = intelOf(room) ?? {};
  const isNew = !!mineral && allColonies().every(({ name }) => intelOf(name)?.mineral?.[0] !== mineral[0]);
  const rivals = knownRooms().filter(
    other => isRival(intelOf(other)?.owner) && roomsApart(other, room) <= REMOTE_DEPTH,
  );
  // A colony that works the room now loses it as a remote.
  const mines = allColonies()
    .flatMap(({ territory }) => territory.sources)
    .filter(mine => mine.room === room);
  const lost = sumBy(mines, mine => profitOf(mine.account ?? NO_WORK, MEANS.prices));
  return (
    income -
    lost +
    WORTH.source * sources.length +
    WORTH.newMineral * Number(isNew) +
    WORTH.exit * distance +
    WORTH.rival * rivals.length +
    WORTH.planPoint * planScore
  );
}
