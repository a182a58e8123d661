// One source: its miners, and the offer of what they mine.
import { allColonies, type Colony } from '../../colony/colony';
import { book } from '../../colony/ledger';
import { type Tile, tileOf } from '../../grid/tile';
import { HAULING_PRIORITY, type Offer } from '../../logistics/entries';
import { linkBeside } from '../../logistics/links';
import type { Mission, MissionType, SpawnRequest } from '../../mission/mission';
import { missionById, releaseCreep } from '../../mission/registry';
import { partsIn } from '../../mission/spawning/staffing';
import type { Goal } from '../../movement/cached-paths';
import { standBy } from '../../movement/moves';
import { hasReached, isWithin, near, travel } from '../../movement/travel';
import { spillageAt, workFor } from '../../rules/mine-account';
import { walkTime } from '../../rules/worker-bodies';
import { intelOf } from '../../world/intel/intel';
import { describePlace, placeOf } from '../../world/place';
import { energyOf, give, spaceOf } from '../../world/stocks';
import { perform, ticksToLive, type Unit } from '../../world/units';
import { fleesInvaders } from './closures';
import { needsTending, tendContainer } from './container';
import type { Mine } from './mine';
import { nextMiner, ticksToRelief } from './miners';
import { chosenMines, flowOf, stocksAt, yieldOf } from './mines';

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

/** Between its miners' births and deaths, a source has nothing new to decide for this long. */
const PERIOD = { usual: 100, shortOfMiners: 20 };

/** At its source, a miner waits this long for another's reservation to end, which is about a walk home and back. */
const TAKEN_PATIENCE = 250;

const mineOf = ({ colony, target }: Mission): Mine | undefined => chosenMines(colony).find(({ id }) => id === target);

function offerOf(mission: Mission, mine: Mine): Offer {
  const { room, tile, id, distance, trip, offRoad, hasRoadBody, isHandedOver } = mine;
  // A hauler keeps its offer through later plans, and must see what they say.
  function isOpen(): boolean {
    if (missionById(mission.id) !== mission || mission.isPaused) return false;
    return !(mission.plan?.state as State).mine.isClosed;
  }
  // A mine with a link has no trip of its own, though what spills there is still fetched.
  const roundTrip = trip > 0 ? trip : 2 * distance;
  const growth = { flow: () => flowOf(mine), isOpen, distance, roundTrip, offRoad, hasRoadBody, isHandedOver };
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

function stateOf(mission: Mission, mine: Mine, previous: State | undefined): State {
  const state: State = {
    mine,
    offer: offerOf(mission, mine),
    workTile: near({ room: mine.room, tile: mine.workTiles[0] }, 0),
    isTending: needsTending(mine),
    sourceId: previous?.sourceId,
    linkId: undefined,
  };
  if (previous?.mine === mine) state.offer = previous.offer;
  if (mine.trip === 0) state.linkId = linkBeside(mission.colony, mine.workTiles[0])?.id;
  return state;
}

/** The miners that are near the source get its work tiles, the oldest first. Any others wait until they are overdue. */
function takeWorkTile(unit: Unit, mine: Mine, miners: readonly Unit[]): void {
  const place = miners.filter(other => hasReached(other, mine, 2)).indexOf(unit);
  const tile = mine.workTiles[place] as Tile | undefined;
  if (tile === undefined) travel(unit, near(mine, 2));
  else travel(unit, { room: mine.room, tile, range: 0 });
}

/** Takes a miner a step towards its work tile, and tells whether it can reach the source. */
function goToSource(unit: Unit, { mine, workTile }: State, { colony, creeps }: Mission): boolean {
  const isInPlace = creeps[0] === unit && isWithin(unit, workTile, 0);
  if (isInPlace && !mine.isClosed) return travel(unit, workTile);
  if (fleesInvaders(unit, colony)) return false;
  if (mine.isClosed && unit.room !== mine.room) return false;
  if (!hasReached(unit, mine, 2)) return travel(unit, near(mine, 1));
  takeWorkTile(unit, mine, creeps);
  return isWithin(unit, mine, 1);
}

/** Whether this much WORK could leave out one harvest, and still empty the source before it refills. */
const hasTimeToSpare = ({ energy, ticksToRegeneration = 0 }: Source, work: number): boolean =>
  energy < work * HARVEST_POWER * (ticksToRegeneration - 1);

/** A miner keeps this many ticks ahead of an even pace, in case it is pushed aside. */
const LEAD_TICKS = 25;

/** A large miner spreads its harvests out, or it would fill its container or link faster than that is emptied. */
const isAhead = ({ energy, energyCapacity, ticksToRegeneration = 0 }: Source): boolean =>
  energy < (energyCapacity * (ticksToRegeneration - LEAD_TICKS)) / ENERGY_REGEN_TIME;

/** Uses a tick that the source can spare, and tells whether it did. */
function pausesMining(unit: Unit, source: Source, state: State, { colony, creeps }: Mission): boolean {
  const { work, carry } = unit.parts;
  if (carry === 0) return false;
  if (state.isTending) {
    if (!isWithin(unit, state.workTile, 0) || !hasTimeToSpare(source, work)) return false;
    return tendContainer(unit, colony);
  }
  // A small miner that is full waits for a hauler, because energy does not decay in the source.
  if (!state.mine.isHandedOver) return false;
  return spaceOf(unit) < work * HARVEST_POWER && hasTimeToSpare(source, partsIn(creeps, WORK));
}

const findSource = (room: Room, tile: Tile): Source | undefined =>
  room.find(FIND_SOURCES).find(({ pos }) => tileOf(pos) === tile);

function fillLink(unit: Unit, id: Id<StructureLink>): void {
  const link = Game.getObjectById(id);
  if (link && isWithin(unit, placeOf(link), 1)) give(unit, link, LINK_CAPACITY - energyOf(link));
}

function harvest(unit: Unit, state: State, mission: Mission): void {
  state.sourceId ??= findSource(unit.creep.room, state.mine.tile)?.id;
  const source = state.sourceId && Game.getObjectById(state.sourceId);
  if (!source) return standBy(unit);
  const amount = Math.min(source.energy, unit.parts.work * HARVEST_POWER);
  if (amount === 0) return standBy(unit);
  if (state.mine.isTaken && intelOf(unit.room)?.reserver) return;
  if (pausesMining(unit, source, state, mission)) return standBy(unit);
  if (unit.parts.work > workFor(state.mine) && isAhead(source)) return standBy(unit);
  if (!perform(unit, 'harvest', source)) return;
  book(mission.colony, 'harvested', amount);
  if (state.linkId && spaceOf(unit) < amount * 2) fillLink(unit, state.linkId);
}

/** The oldest miner at the source that can empty it alone. Any other would only make a second pile. */
function wholeMinerAt(mine: Mine, miners: readonly Unit[]): Unit | undefined {
  for (const unit of miners) {
    if (unit.parts.work < workFor(mine)) continue;
    if (isWithin(unit, mine, 1) && unit.creep.hits === unit.hitsMax) return unit;
  }
  return undefined;
}

/** The other miner that leaves this one nothing to do. */
function displacerOf(unit: Unit, mine: Mine, miners: readonly Unit[]): Unit | undefined {
  if (miners.length <= 1) return undefined;
  const whole = wholeMinerAt(mine, miners);
  return whole === unit ? undefined : whole;
}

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
    const state = stateOf(mission, mine, previous);
    let request: SpawnRequest | undefined;
    if (isShort) request = nextMiner(mission, mine, lasting);
    const period = isShort ? PERIOD.shortOfMiners : PERIOD.usual;
    const reliefs = lasting.map(unit => Math.ceil(ticksToRelief(unit, colony, mine)));
    return {
      state,
      spawns: [request],
      earns: Math.max(0, yieldOf(mine) - spillageAt(mine)),

      period: Math.min(period, ...reliefs),
    };
  },

  runCreep(unit, state, mission) {
    const { mine } = state;
    const displacer = displacerOf(unit, mine, mission.creeps);
    const isSpare = displacer && ticksToRelief(displacer, mission.colony, mine) > 0;
    if (isSpare) return releaseCreep(unit);
    if (!goToSource(unit, state, mission)) return;
    if (displacer) standBy(unit);
    else harvest(unit, state, mission);
  },

  patience(unit, { plan }) {
    const mine = plan?.state.mine;
    if (mine?.isTaken && unit.room === mine.room) return TAKEN_PATIENCE;
    return undefined;
  },

  logistics: { field: ({ offer }) => [offer] },

  fit(unit, mission) {
    const { mine } = mission.plan!.state;
    const isNew = unit.memory.mission === undefined;
    if (unit.memory.role !== 'miner') return Infinity;
    if (isNew && isWithin(unit, mine, 1)) return 0;
    const hasPlace = yieldOf(mine) < mine.rate && mission.creeps.length < mine.workTiles.length;
    if (mine.isClosed || mine.isEnding || !hasPlace) return Infinity;
    if (ticksToLive(unit) <= walkTime(mine, unit.parts)) return Infinity;
    return mine.distance;
  },

  explain(unit, { mine }, { creeps }) {
    const source = `the source at ${describePlace(mine)}`;
    if (mine.isClosed) return `waiting, because hostiles have closed ${source}`;
    if (!isWithin(unit, mine, 1)) return `going to mine ${source}`;
    if (displacerOf(unit, mine, creeps)) return `waiting to relieve the miner of ${source}`;
    return `mining ${source}`;
  },
};
