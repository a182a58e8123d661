// Creeps on their way to a room of another shard. A shard that they cross may have no colony, and so no missions.
import { colonyIn } from '../colony/colony';
import { homeFor } from '../colony/nearest';
import { missionById, missionId, releaseCreep, retire, transfer } from '../mission/registry';
import { inside } from '../movement/cached-paths';
import { divert, stepTo } from '../movement/moves';
import { near, travel } from '../movement/travel';
import { safely } from '../runtime/errors';
import { act } from '../runtime/intents';
import { everyOtherShard, type TravellerNews } from '../runtime/shards';
import type { Table } from '../runtime/state/memory';
import { entriesOf } from '../runtime/state/tables';
import { intelOf } from '../world/intel/intel';
import { isControllerOpen } from '../world/intel/reach';
import { isOffLimits, isOnMap } from '../world/intel/world-map';
import { allUnits, ticksToLive, type Unit } from '../world/units';
import { claimWith } from './claiming';
import { claims, destinationIn, objectionToRoom, stakeClaim } from './claims';
import { portalsTowards, type ShardPortal } from './departures';
import { partsOfAddress } from './shard-claims';

/** A creep's life is told in steps of this many ticks, so that InterShardMemory is not written in every tick. */
export const LIFE_STEP = 50;

/** At home a creep has been given its portal's room. Elsewhere it takes the best that is known. */
function portalFor(unit: Unit, address: string): ShardPortal | undefined {
  const portals = portalsTowards(address, () => unit.room);
  return portals.find(({ room }) => room === unit.memory.target) ?? portals[0];
}

function leaveShard(unit: Unit, address: string): void {
  const portal = portalFor(unit, address);
  if (!portal) {
    unit.memory.trouble = `no portal is known that leads on from ${Game.shard.name}/${unit.room}`;
    return;
  }
  const { room, tiles } = portal;
  unit.memory.target = room;
  if (!travel(unit, near({ room, tile: tiles[0] }))) return;
  stepTo(unit, unit.tile === tiles[0] ? [] : [tiles[0]]);
}

function troubleWith(room: string, unit: Unit): string | undefined {
  if (!isOnMap(room)) return 'there is no such room';
  const isWalledIn = intelOf(room)?.controller !== undefined && !isControllerOpen(room);
  if (isWalledIn) return 'walls shut its controller in';
  return objectionToRoom(room) ?? (isOffLimits(room, unit.room) ? 'it is closed to us' : undefined);
}

function claimRoom(unit: Unit, room: string): void {
  unit.memory.trouble ??= troubleWith(room, unit);
  if (unit.memory.trouble) return;
  const destination = destinationIn(room);
  const { controller } = unit.creep.room;
  if (travel(unit, destination) && destination.range === 1 && controller)
    unit.memory.trouble = claimWith(unit, controller);
}

/** From here on the room is this shard's own claim, and the pioneers are its colony's. */
function settle(unit: Unit, room: string): void {
  if (colonyIn(room)?.spawns.length === 0 && !claims.has(room)) stakeClaim(room);
  unit.memory.home = room;
  if (unit.parts.claim > 0) retire(unit);
  else transfer(unit, missionId('pioneering', room));
}

export function runTraveller(unit: Unit, address: string): void {
  const { shard, room } = partsOfAddress(address);
  divert(unit, `on its way to ${address}, which is being settled`);
  if (shard !== Game.shard.name) leaveShard(unit, address);
  else if (colonyIn(room)) settle(unit, room);
  else if (unit.parts.claim > 0) claimRoom(unit, room);
  else travel(unit, inside(room));
}

/** A creep arrives with no Memory. Call it before the rosters, which would adopt the creep. */
export function welcomeTravellers(): void {
  for (const { sent } of everyOtherShard()) {
    for (const [name, boundFor] of entriesOf(sent)) {
      const unit = name in Game.creeps ? allUnits().find(each => each.name === name) : undefined;
      if (!unit || unit.memory.boundFor) continue;
      Object.assign(unit.memory, { role: name.split('-')[0], boundFor, retired: undefined });
      transfer(unit, missionId('travelling', boundFor));
    }
  }
}

function dismiss(unit: Unit): void {
  const home = homeFor(unit.room);
  Object.assign(unit.memory, { boundFor: undefined, home: home?.name ?? '' });
  if (home) releaseCreep(unit);
  else act(unit.creep, 'suicide');
}

/** Runs the travellers that no mission of this shard has, for as long as their own shard's claim stands. */
export function runTravellers(): void {
  if (everyOtherShard().length === 0) return;
  for (const unit of allUnits()) {
    const { boundFor, mission, isManual } = unit.memory;
    if (!boundFor || isManual || missionById(mission)) continue;
    const isWanted = everyOtherShard().some(({ sent }) => unit.name in sent);
    if (isWanted) safely(unit.name, () => runTraveller(unit, boundFor));
    else dismiss(unit);
  }
}

export function travellersHere(): Table<TravellerNews> {
  const newsOf = (unit: Unit): TravellerNews => ({
    life: Math.ceil(ticksToLive(unit) / LIFE_STEP) * LIFE_STEP,
    trouble: unit.memory.trouble,
  });
  const travellers = allUnits().filter(({ memory }) => memory.boundFor);
  return Object.fromEntries(travellers.map(unit => [unit.name, newsOf(unit)]));
}
