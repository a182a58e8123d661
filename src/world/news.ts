// Tells the player how the colonies differ from when they were last seen: levels, lost buildings and lost rooms.
import _ from 'lodash';
import * as v from 'valibot';
import { isBarrier } from '../rules/structures';
import { act } from '../runtime/intents';
import { alert, alertAtOnce, log } from '../runtime/journal';
import { stateFor } from '../runtime/state/heap';
import { prune, type Table } from '../runtime/state/memory';
import { FLAG, NUMBER, tableOf } from '../runtime/state/shapes';
import { table } from '../runtime/state/tables';
import { describeCounts } from '../util/lists';
import { allStructures, ownRooms, type StructureIndex, structureIndexOf } from './structures';

const STANDING = v.object({
  level: NUMBER,
  /** Our buildings, by type. */
  built: tableOf(NUMBER),
  /** Picket has unclaimed the room. */
  isGivenUp: FLAG,
});
type Standing = v.InferOutput<typeof STANDING>;

/** The loss of one of these is mailed. */
const VITAL: readonly string[] = [STRUCTURE_SPAWN, STRUCTURE_TOWER, STRUCTURE_STORAGE, STRUCTURE_TERMINAL];

/** Keyed by room and not by colony, because `watchColonies` has to see which rooms are lost at once. */
const lastSeen = table('colonies', { keyedBy: 'room', shape: STANDING });
const accountLevels = table('accountLevels', { keyedBy: 'name', shape: NUMBER, outlastsRespawn: true });

const compared = stateFor<StructureIndex, { isDone?: true }>(() => ({}));

function isBuilding(structure: AnyStructure): boolean {
  if (!('my' in structure) || !structure.my) return false;
  return structure.structureType in CONSTRUCTION_COST && !isBarrier(structure.structureType);
}

const buildingsIn = (room: Room): Table<number> => _.countBy(allStructures(room).filter(isBuilding), 'structureType');

function compareBuildings(room: Room, last: Standing): void {
  const built = buildingsIn(room);
  const lost: Table<number> = {};
  for (const [type, before = 0] of Object.entries(last.built)) {
    const missing = before - (built[type] ?? 0);
    if (missing > 0) lost[type] = missing;
  }
  last.built = built;
  if (_.isEmpty(lost)) return;
  const text = `${room.name} has lost ${describeCounts(lost)}.`;
  if (lost.spawn && !built.spawn) alertAtOnce(`${text} It has no spawn.`);
  else if (VITAL.some(type => lost[type])) alert('loss', text);
  else log('loss', text);
}

function watchColony(room: Room, level: number): void {
  const { name } = room;
  const last = lastSeen()[name];
  if (!last) {
    lastSeen()[name] = { level, built: buildingsIn(room) };
    return;
  }
  if (level > last.level) log('level', `${name} has reached RCL ${level}.`);
  if (level < last.level) alert('loss', `${name} has fallen to RCL ${level}.`);
  last.level = level;
  delete last.isGivenUp;
  const structures = compared(structureIndexOf(room));
  if (!structures.isDone) compareBuildings(room, last);
  structures.isDone = true;
}

function watchAccount(name: 'GCL' | 'GPL', level: number | undefined): void {
  const last = accountLevels()[name];
  accountLevels()[name] = level;
  if (level === undefined || last === undefined) return;
  if (level > last) log('level', `The account has reached ${name} ${level}.`);
}

export function watchColonies(): void {
  const rooms = ownRooms();
  for (const room of rooms) watchColony(room, room.controller?.level ?? 0);
  prune(lastSeen(), ({ level, isGivenUp }, name) => {
    const isOurs = rooms.some(room => room.name === name);
    if (!isOurs && !isGivenUp) alertAtOnce(`The colony ${name} is lost. It was at RCL ${level}.`);
    return isOurs;
  });
  watchAccount('GCL', Game.gcl.level);
  // Older servers have no GPL.
  watchAccount('GPL', (Game as Partial<Game>).gpl?.level);
}

/** Destroys a structure, which is then not reported as a loss. */
export function destroy(structure: AnyStructure): boolean {
  if (!act(structure, 'destroy')) return false;
  const { pos, structureType } = structure;
  const built = lastSeen()[pos.roomName]?.built;
  if (built && isBuilding(structure)) built[structureType] = (built[structureType] ?? 0) - 1;
  return true;
}

/** Gives a room up, which is then not reported as a loss. */
export function unclaim(controller: StructureController): boolean {
  if (!act(controller, 'unclaim')) return false;
  const last = lastSeen()[controller.pos.roomName];
  if (last) last.isGivenUp = true;
  return true;
}
