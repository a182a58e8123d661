// The sources that a colony works, chosen again when its means or its neighbours change.
import { costOf } from '../../rules/body';
import { canAfford } from '../../runtime/budget';
import { setting } from '../../runtime/settings';
import { perTickBy } from '../../runtime/tick';
import { sumBy } from '../../util/lists';
import { hasChangedSince, hasOnlyKeepers, intelOf, isRaided, isWarded } from '../../world/intel';
import { surveyOf } from '../../world/survey';
import type { Unit } from '../../world/units';
import { type Colony, allColonies, depotWalk, isBrimming, teamOf, workingColonies } from '../colony';
import { linkBeside } from '../links';
import { reserverBody } from './bodies';
import { type Prospect, prospect, roomsOn } from './prospect';
import { type Candidate, type Means, accountFor, chooseRemotes } from './remotes';
import { isControllerOpen, isFreeToMine, surroundingsOf } from './territory';

export interface Mine extends Prospect, Candidate {
  /** Raiders are on its way, or a core or keepers hold it, and nobody sets out for it until that is seen to. */
  isPaused: boolean;
}

export interface Estate {
  /** Those at home, the nearest first, and then the remotes, the best first. */
  mines: Mine[];
  /** Home, and the rooms that the mines' ways cross. */
  rooms: string[];
  /** Whether haulers can count on roads. */
  isPaved: boolean;
  /** Whether there would be more remotes if there were more CPU. */
  isCpuBound: boolean;
}

/** Roads and structures change the trips only a little in this time. */
const REVIEW_PERIOD = 200;

/** The rest of the spawn's time goes to builders, scouts and the filler, and to waiting for energy. */
const SPAWN_SHARE = 0.97;

/** One intent, and the thinking behind it. */
const CPU_PER_CREEP = 0.28;

/** What a colony costs with no creeps: Memory, the planner, towers. */
const CPU_PER_COLONY = 1.5;

/** At level 8 the controller takes no more, so CPU is worth more in the next colony than in a far remote. */
const GROWN_COLONY_CPU = 3.8;

/** The share of the CPU limit that is planned for with an empty bucket, and the bucket from which it is all. */
const LEANEST_SHARE = 0.5;
const EASY_BUCKET = 6000;

/** With this share of their ways paved, haulers lose less on the gaps than they save in MOVE parts. */
const PAVED_SHARE = 0.85;

/** Five WORK and a MOVE, which empty a source alone. */
const WHOLE_MINER_COST = 550;

/** The share of a keeper's source that is mined, given the waits while each new keeper is killed. */
const BETWEEN_KEEPERS = 0.9;

const estates = new Map<string, { state: string; time: number; around: string[]; estate: Estate }>();

function minesIn(room: string, colony: Colony, around: readonly string[]): Mine[] {
  const energy = colony.room.energyCapacityAvailable;
  const isHome = room === colony.name;
  const needsReserver = !isHome && costOf(reserverBody(energy)) <= energy && isControllerOpen(room);
  const needsWarden = hasOnlyKeepers(room);
  const usual = isHome || needsReserver ? SOURCE_ENERGY_CAPACITY : SOURCE_ENERGY_NEUTRAL_CAPACITY;
  const rate = (needsWarden ? SOURCE_ENERGY_KEEPER_CAPACITY * BETWEEN_KEEPERS : usual) / ENERGY_REGEN_TIME;
  const isHeld = needsWarden ? !isWarded(room) : !isHome && !!(intelOf(room)?.core ?? intelOf(room)?.reserver);
  const isHandedOver = energy < WHOLE_MINER_COST;
  return (isHome ? surveyOf(room).sources : (intelOf(room)?.sources ?? [])).flatMap(tile => {
    const found = prospect(colony, { room, tile }, around);
    if (!found || found.seats.length === 0) return [];
    const trip = isHome && linkBeside(colony, found.seats[0]) ? 0 : found.trip;
    return [
      {
        ...found,
        trip,
        rate,
        needsReserver,
        needsWarden,
        isHandedOver,
        isPaused: isHeld || roomsOn(found.way).some(isRaided),
        distance: found.way.length,
      },
    ];
  });
}

function pavedShare(mines: readonly Mine[]): number {
  const tiles = mines.flatMap(({ way }) => way);
  return tiles.filter(({ room, tile }) => surveyOf(room).roads.includes(tile)).length / Math.max(1, tiles.length);
}

/** A bucket that stays low shows that creeps cost more here than we reckon, so fewer are planned for. */
function cpuShare(): number {
  const { limit, bucket } = Game.cpu;
  const thrift = Math.min(1, LEANEST_SHARE + ((1 - LEANEST_SHARE) * bucket) / EASY_BUCKET);
  return limit ? (limit * thrift) / Math.max(1, workingColonies().length) : Infinity;
}

function review(colony: Colony, around: readonly string[]): Estate {
  const home = minesIn(colony.name, colony, around).sort((a, b) => a.distance - b.distance);
  const candidates = around
    .filter(room => !isBrimming(colony) && isFreeToMine(colony, room))
    .flatMap(room => minesIn(room, colony, around));
  const choose = (isPaved: boolean): Estate => {
    const means: Means = {
      energy: colony.room.energyCapacityAvailable,
      isPaved,
      depotWalk: depotWalk(colony),
      parts: (SPAWN_SHARE * colony.spawns.length * CREEP_LIFE_TIME) / CREEP_SPAWN_TIME,
      creeps:
        (Math.min(cpuShare(), colony.controller.level === 8 ? GROWN_COLONY_CPU : Infinity) - CPU_PER_COLONY) /
        CPU_PER_CREEP,
    };
    means.parts -= sumBy(home, mine => accountFor(mine, means).parts);
    means.creeps -= sumBy(home, mine => accountFor(mine, means).creeps);
    const { chosen, isCpuBound } = chooseRemotes(candidates, means);
    const rooms = [...new Set([colony.name, ...chosen.flatMap(({ way }) => roomsOn(way))])];
    return { mines: [...home, ...chosen], rooms, isPaved, isCpuBound };
  };
  const unpaved = choose(false);
  return pavedShare(unpaved.mines) >= PAVED_SHARE ? choose(true) : unpaved;
}

export const estateOf = perTickBy((colony: Colony): Estate => {
  const { name, room, depot, heart } = colony;
  const limits = [
    setting('remotes'),
    setting('avoided'),
    setting('allies'),
    allColonies().length,
    workingColonies().length,
  ].join();
  const state = `${room.energyCapacityAvailable} ${depot.tile} ${heart.tile} ${limits}`;
  const last = estates.get(name);
  const isFresh = last?.state === state && Game.time < last.time + REVIEW_PERIOD;
  if (isFresh && !last.around.some(other => hasChangedSince(other, last.time))) return last.estate;
  if (last && !canAfford('routine')) return last.estate;
  const around = [...surroundingsOf(colony).keys()];
  const estate = review(colony, around);
  estates.set(name, { state, time: Game.time, around, estate });
  return estate;
});

export const minesOf = (colony: Colony): Mine[] => estateOf(colony).mines;

/** The rooms that the colony works in or hauls through, and can see. Another colony on the way looks after itself. */
export const roomsInSight = (colony: Colony): Room[] =>
  estateOf(colony)
    .rooms.flatMap(name => Game.rooms[name] ?? [])
    .filter(({ name, controller }) => name === colony.name || !controller?.my);

const crewsOf = perTickBy((colony: Colony): Partial<Record<string, Unit[]>> => {
  const crews: Partial<Record<string, Unit[]>> = {};
  for (const unit of teamOf(colony, 'miner')) (crews[unit.memory.post ?? ''] ??= []).push(unit);
  return crews;
});

export const minersAt = (colony: Colony, mine: Mine): Unit[] => crewsOf(colony)[mine.id] ?? [];

/** It counts at once, so that miners who lose their mines together do not all take the same place. */
export function postMiner(colony: Colony, unit: Unit, mine: Mine | undefined): void {
  const crews = crewsOf(colony);
  unit.memory.post = mine?.id;
  if (mine) (crews[mine.id] ??= []).push(unit);
}

/** What the mine gives with the miners that it has. */
export function yieldOf(colony: Colony, mine: Mine): number {
  return Math.min(mine.rate, HARVEST_POWER * sumBy(minersAt(colony, mine), ({ parts }) => parts.work));
}
