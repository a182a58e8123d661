// One source: its miners, and the offer of what they mine.
import { allColonies, type Colony, creepsOf } from '../../colony/colony';
import { book } from '../../colony/ledger';
import { type Tile, tileOf } from '../../grid/tile';
import { HAULING_PRIORITY, type Offer } from '../../logistics/entries';
import { linkBeside } from '../../logistics/links';
import { pausedMissions } from '../../mission/governor';
import type { Mission, MissionType, SpawnRequest } from '../../mission/mission';
import { minePriority, PRIORITY } from '../../mission/spawning/priority';
import { incomeOf, missionById, releaseCreep } from '../../mission/registry';
import { bodyBudget } from '../../mission/spawning/energy';
import { partsIn, queueTicks } from '../../mission/spawning/staffing';
import type { Goal } from '../../movement/cached-paths';
import { standBy } from '../../movement/moves';
import { hasReached, isWithin, near, travel } from '../../movement/travel';
import { costOf, type Parts, spawnTimeOf } from '../../rules/body';
import { isSafeAt } from '../../threat/field';
import { isInLockdown } from '../../threat/lockdown';
import { baseIn } from '../../world/intel/bases';
import { intelOf } from '../../world/intel/intel';
import { describePlace, placeOf } from '../../world/place';
import { energyOf, give, spaceOf, stocksNear, totalOf } from '../../world/stocks';
import { perform, ticksToLive, type Unit } from '../../world/units';
import { minerBody, withMoveFor } from '../../rules/worker-bodies';
import { parentNear } from './parent';
import { fleesInvaders } from './closures';
import { needsTending, tendContainer } from './container';
import { chosenMines, flowOf, type Mine, stocksAt, yieldOf } from './mines';
import { spillageAt } from '../../rules/remotes';

interface State {
  mine: Mine;
  offer: Offer;
  /** Where the source's oldest miner stands. */
  workTile: Goal;
  /** The miner has a container to build or repair. */
  isTending: boolean;
  /** Known once the room has been seen. */
  sourceId?: Id<Source>;
  linkId?: Id<StructureLink>;
}

/** A pile of this size loses a third of what is mined, so spawn time is better spent on haulers. */
const LARGE_PILE = 3000;

/** Between its miners' births and deaths, a source has nothing new to decide for this long. */
const PERIOD = { usual: 100, shortOfMiners: 20 };

/** At its source, a miner waits this long for another's reservation to end, which is about a walk home and back. */
const TAKEN_PATIENCE = 250;

const workFor = (mine: Mine): number => Math.ceil(mine.rate / HARVEST_POWER);

/** On plain, for a body that may be short of MOVE. */
const walkTime = (mine: Mine, { work = 1, move = 1 }: Parts): number =>
  Math.max(mine.distance, mine.trip - mine.distance) * Math.ceil(work / move);

function bodyFor(colony: Colony, mine: Mine, lacking: number): Parts {
  // A second WORK doubles a miner for half as much again, so once anything is earned it is worth the wait.
  const energy = Math.max(bodyBudget(colony), incomeOf(colony) > 0 ? SPAWN_ENERGY_CAPACITY : 0);
  // Twice the WORK mines the same in half the intents, and costs spawn time, of which a second spawn leaves enough.
  const isDoubled = colony.spawns.length > 1 || pausedMissions().length > 0;
  // One more WORK empties the source early, which leaves time for the container.
  const work = isDoubled ? 2 * workFor(mine) : workFor(mine) + Number(!!mine.hasContainer);
  const isHanded = mine.isHandedOver && creepsOf(colony, 'hauler').length > 0;
  // Each load that goes into a link is an intent too.
  const carry = mine.trip === 0 ? (isDoubled ? LINK_MINER_CARRY : 1) : Number(!!mine.hasContainer);
  const parts = isHanded
    ? minerBody(energy, lacking, 1)
    : minerBody(energy, work, energy >= costOf({ work, carry, move: 1 }) ? carry : Math.min(1, carry));
  return withMoveFor(mine.distance, parts);
}

/** With this much CARRY, a miner at a link holds ten harvests. */
const LINK_MINER_CARRY = 4;

/** Ticks until a miner's replacement has to be asked for. */
const ticksToRelief = (unit: Unit, colony: Colony, mine: Mine): number =>
  ticksToLive(unit) - spawnTimeOf(unit.parts) - walkTime(mine, unit.parts) - queueTicks(colony);

/** A pioneer that mines for itself builds for only a third of its time. The miner walks far, and so at full speed. */
function minerFromParent(colony: Colony, mine: Mine, reason: string): SpawnRequest | undefined {
  const parent = parentNear(colony, mine.room);
  if (!parent || isInLockdown(parent.name) || baseIn(colony.name).hostileBodies.length > 0) return undefined;
  const parts = minerBody(parent.room.energyCapacityAvailable, workFor(mine), Number(mine.trip === 0));
  return { role: 'miner', priority: PRIORITY.settling, parts, reason, colony: parent, destination: near(mine) };
}

function nextMiner({ colony, creeps }: Mission, mine: Mine, lasting: readonly Unit[]): SpawnRequest | undefined {
  const lacking = workFor(mine) - partsIn(lasting, WORK);
  const isShutOut = isInLockdown(colony.name) && (mine.room !== colony.name || !isSafeAt(mine.room, mine.workTiles[0]));
  if (
    mine.isClosed ||
    isShutOut ||
    (mine.room !== colony.name && totalOf(stocksNear(mine.room, mine.tile, 1)) > LARGE_PILE)
  )
    return undefined;
  const place = chosenMines(colony).indexOf(mine);
  const isRelief = lasting.length < creeps.length;
  const reason = isRelief ? 'a miner is about to die' : `the source at ${describePlace(mine)} is short of miners`;
  if (colony.spawns.length === 0) return minerFromParent(colony, mine, reason);
  return {
    role: 'miner',
    priority: Math.min(isRelief ? PRIORITY.relief + place : Infinity, minePriority(place, 'miner')),
    parts: bodyFor(colony, mine, lacking),
    reason,
  };
}

const mineOf = ({ colony, target }: Mission): Mine | undefined => chosenMines(colony).find(({ id }) => id === target);

function offerOf(mission: Mission, mine: Mine): Offer {
  const { room, tile, id, distance, trip, isHandedOver } = mine;
  // A hauler keeps its offer through later plans, and must see what they say.
  const isOpen = (): boolean =>
    missionById(mission.id) === mission && !mission.isPaused && !(mission.plan?.state as State).mine.isClosed;
  const growth = { flow: () => flowOf(mine), isOpen, distance, roundTrip: trip || 2 * distance, isHandedOver };
  return {
    kind: 'offer',
    key: id,
    label: 'the source',
    room,
    tile,
    priority: HAULING_PRIORITY.source,
    resource: RESOURCE_ENERGY,
    stocks: () => stocksAt(mine),
    growth,
  };
}

/** Takes a miner a step towards its work tile, and tells whether it can reach the source. */
function goToSource(unit: Unit, { mine, workTile }: State, { colony, creeps }: Mission): boolean {
  if (creeps[0] === unit && !mine.isClosed && isWithin(unit, workTile, 0)) return travel(unit, workTile);
  if (fleesInvaders(unit, colony) || (mine.isClosed && unit.room !== mine.room)) return false;
  if (!hasReached(unit, mine, 2)) return travel(unit, near(mine, 1));
  const place = creeps.filter(other => hasReached(other, mine, 2)).indexOf(unit);
  const tile = mine.workTiles[place] as Tile | undefined;
  if (tile === undefined) standBy(unit);
  travel(unit, tile === undefined ? near(mine, 2) : { room: mine.room, tile, range: 0 });
  return isWithin(unit, mine, 1);
}

/** Whether this much WORK could leave out one harvest, and still empty the source before it refills. */
const hasTimeToSpare = ({ energy, ticksToRegeneration = 0 }: Source, work: number): boolean =>
  energy < work * HARVEST_POWER * (ticksToRegeneration - 1);

/** Uses a tick that the source can spare, and tells whether it did. */
function pausesMining(unit: Unit, source: Source, state: State, { colony, creeps }: Mission): boolean {
  const { work, carry } = unit.parts;
  if (carry === 0) return false;
  if (state.isTending)
    return isWithin(unit, state.workTile, 0) && hasTimeToSpare(source, work) && tendContainer(unit, colony);
  // A small miner that is full waits for a hauler, because energy does not decay in the source.
  return (
    state.mine.isHandedOver && spaceOf(unit) < work * HARVEST_POWER && hasTimeToSpare(source, partsIn(creeps, WORK))
  );
}

function harvest(unit: Unit, state: State, mission: Mission): void {
  state.sourceId ??= unit.creep.room.find(FIND_SOURCES).find(({ pos }) => tileOf(pos) === state.mine.tile)?.id;
  const source = state.sourceId && Game.getObjectById(state.sourceId);
  const amount = Math.min(source?.energy ?? 0, unit.parts.work * HARVEST_POWER);
  if (amount === 0) return standBy(unit);
  if (state.mine.isTaken && intelOf(unit.room)?.reserver) return;
  if (source && pausesMining(unit, source, state, mission)) return standBy(unit);
  if (!source || !perform(unit, 'harvest', source)) return;
  book(mission.colony, 'harvested', amount);
  const link = state.linkId && spaceOf(unit) < amount * 2 && Game.getObjectById(state.linkId);
  if (link && isWithin(unit, placeOf(link), 1)) give(unit, link, LINK_CAPACITY - energyOf(link));
}

/** The oldest miner at the source that can empty it alone. Any other would only make a second pile. */
const wholeMinerAt = (mine: Mine, { creeps }: Mission): Unit | undefined =>
  creeps.find(unit => unit.parts.work >= workFor(mine) && isWithin(unit, mine, 1) && unit.creep.hits === unit.hitsMax);

export const mining: MissionType<State> = {
  name: 'mining',
  roles: ['miner'],
  list: () => allColonies().flatMap(colony => chosenMines(colony).map(({ id }): [string, Colony] => [id, colony])),
  period: PERIOD.usual,
  wakesOn: ['mines', 'hostiles'],
  rank: 'vital',

  plan(mission, previous) {
    const { colony, creeps } = mission;
    const mine = mineOf(mission) ?? previous!.mine;
    const lasting = creeps.filter(unit => ticksToRelief(unit, colony, mine) > 0);
    const isShort = partsIn(lasting, WORK) < workFor(mine) && lasting.length < mine.workTiles.length;
    const linkId = mine.trip === 0 ? linkBeside(colony, mine.workTiles[0])?.id : undefined;
    return {
      state: {
        mine,
        workTile: near({ room: mine.room, tile: mine.workTiles[0] }, 0),
        linkId,
        isTending: needsTending(mine),
        sourceId: previous?.sourceId,
        offer: previous?.mine === mine ? previous.offer : offerOf(mission, mine),
      },
      spawns: [isShort ? nextMiner(mission, mine, lasting) : undefined],
      earns: Math.max(0, yieldOf(mine) - spillageAt(mine)),
      worth: mine.worth,
      period: Math.min(
        isShort ? PERIOD.shortOfMiners : PERIOD.usual,
        ...lasting.map(unit => Math.ceil(ticksToRelief(unit, colony, mine))),
      ),
    };
  },

  runCreep(unit, state, mission) {
    const { mine } = state;
    const whole = mission.creeps.length > 1 ? wholeMinerAt(mine, mission) : undefined;
    const isSpare = whole !== undefined && whole !== unit;
    if (isSpare && unit.parts.work < workFor(mine) && ticksToRelief(whole, mission.colony, mine) > 0)
      return releaseCreep(unit);
    if (!goToSource(unit, state, mission)) return;
    if (isSpare) standBy(unit);
    else harvest(unit, state, mission);
  },

  patience: (unit, { plan }) =>
    plan?.state.mine.isTaken && unit.room === plan.state.mine.room ? TAKEN_PATIENCE : undefined,

  logistics: { field: ({ offer }) => [offer] },

  fit(unit, mission) {
    const { mine } = mission.plan!.state;
    const isNew = unit.memory.mission === undefined;
    if (unit.memory.role !== 'miner') return Infinity;
    if (isNew && isWithin(unit, mine, 1)) return 0;
    const hasPlace = !mine.isClosed && yieldOf(mine) < mine.rate && mission.creeps.length < mine.workTiles.length;
    return hasPlace && ticksToLive(unit) > walkTime(mine, unit.parts) ? mine.distance : Infinity;
  },

  explain(unit, { mine }) {
    const source = `the source at ${describePlace(mine)}`;
    if (mine.isClosed) return `waiting, because hostiles have closed ${source}`;
    return isWithin(unit, mine, 1) ? `mining ${source}` : `going to mine ${source}`;
  },
};
