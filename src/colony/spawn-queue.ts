import { BLOCKED } from '../grid/costs';
import { neighbours, tileOf } from '../grid/tile';
import { wouldEscape } from '../movement/evacuate';
import { keepClear } from '../movement/traffic';
import { type Parts, bodyOf, costOf, spawnTimeOf } from '../rules/body';
import { maxBy, minBy } from '../util/lists';
import { placeOf } from '../world/place';
import { type UnitMemory, allUnits, enlist } from '../world/units';
import { groundOf } from '../world/walking';
import type { Colony } from './colony';
import { book } from './ledger';

export interface SpawnRequest {
  /** From `PRIORITY`. */
  priority: number;
  /** For `bot.status`, where the priority's own reason would mislead. */
  reason?: string;
  parts: Parts;
  /** Its home is the colony that spawns it, unless another is named. */
  memory: Omit<UnitMemory, 'home'> & { home?: string };
}

/** With nothing wanted, the roles are asked again only after this long, or when a creep has died. */
const IDLE_TICKS = 5;

/** A creep that is this nearly done is never given up, and nor are those that a fight depends on. */
const WORTH_WAITING = 15;
const IRREPLACEABLE = ['defender', 'filler', 'porter', 'steward'];

const idle = new Map<string, { until: number; creeps: number }>();

/** Whether the last look at the queue found anything in it. */
export const isQueueBusy = ({ name }: Colony): boolean => !idle.has(name);

export const isWaitingForEnergy = (colony: Colony): boolean =>
  isQueueBusy(colony) && colony.spawns.some(({ spawning }) => !spawning);

/** Starts one creep a tick at most, so that the next request is made knowing of this one. */
export function spawnNext(colony: Colony, requests: () => SpawnRequest[]): void {
  const spawn = colony.spawns.find(({ spawning }) => !spawning);
  if (!spawn || colony.room.energyAvailable < BODYPART_COST.move) return;
  const last = idle.get(colony.name);
  if (last && Game.time < last.until && last.creeps === allUnits().length) return;
  const request = minBy(requests(), ({ priority, parts }) =>
    wouldEscape(placeOf(spawn), parts, spawnTimeOf(parts)) ? priority : Infinity,
  );
  if (request) idle.delete(colony.name);
  else idle.set(colony.name, { until: Game.time + IDLE_TICKS, creeps: allUnits().length });
  if (!request || costOf(request.parts) > colony.room.energyAvailable) return;
  const memory = { home: colony.name, ...request.memory };
  const name = `${memory.role}-${memory.home}-${Game.time.toString(36)}`;
  if (spawn.spawnCreep(bodyOf(request.parts), name) !== OK) return;
  enlist(name, memory);
  book(colony, 'spawning', costOf(request.parts));
}

/** Gives up a worker that would keep an urgent request waiting. Its energy is lost. */
export function makeWayFor({ spawns, room }: Colony, requests: () => SpawnRequest[]): void {
  if (spawns.some(({ spawning }) => !spawning)) return;
  const isExpendable = ({ name, remainingTime }: Spawning): boolean =>
    remainingTime > WORTH_WAITING && !IRREPLACEABLE.some(role => name.startsWith(`${role}-`));
  const busy = spawns.flatMap(({ spawning }) => (spawning && isExpendable(spawning) ? [spawning] : []));
  const slowest = maxBy(busy, ({ remainingTime }) => remainingTime);
  if (slowest && requests().some(({ parts }) => costOf(parts) <= room.energyAvailable)) slowest.cancel();
}

/** A finished creep waits inside for as long as every tile round its spawn is taken. */
export function clearDoors({ name, spawns }: Colony): void {
  for (const { spawning, pos } of spawns) {
    if (!spawning || spawning.remainingTime > 1) continue;
    const { costs } = groundOf(name, 'laden');
    const doors = neighbours(tileOf(pos)).filter(tile => costs[tile] !== BLOCKED);
    const isTaken = (tile: number): boolean => allUnits().some(unit => unit.tile === tile && unit.room === name);
    // Turning through the doors gets past a creep that cannot be shifted.
    if (doors.length > 0 && doors.every(isTaken)) keepClear({ room: name, tile: doors[Game.time % doors.length] });
  }
}
