// Our power creeps that are on the map, in the form in which movement takes them.
import _ from 'lodash';
import * as v from 'valibot';
import { tileOf } from '../grid/tile';
import { countParts } from '../rules/body';
import { setting } from '../runtime/settings/settings';
import { otherShards } from '../runtime/shards';
import { HeapTable } from '../runtime/state/heap';
import { FLAG, MAYBE_NUMBER, MAYBE_TEXT } from '../runtime/state/shapes';
import { table } from '../runtime/state/tables';
import { perTick } from '../runtime/tick';
import { type Mover, unitsByRoom } from './units';

export interface Operator extends Mover {
  creep: PowerCreep & { room: Room };
  /** `home` is the colony that the operator works in. */
  memory: Mover['memory'] & { home?: string };
}

const memories = table('operators', {
  keyedBy: 'name',
  shape: v.object({ home: MAYBE_TEXT, reached: MAYBE_NUMBER, isManual: FLAG }),
  isLive: (_memory, name) => allPowerCreeps().some(creep => creep.name === name),
  outlastsRespawn: true,
});
const known = new HeapTable<string, Operator>({ isLive: name => name in Game.powerCreeps });

/** A power creep never tires, and so walks as a creep of one MOVE does. */
const WALKING_PARTS = countParts([{ type: MOVE }]);

/** The tutorial and older servers have no power creeps. */
export const allPowerCreeps = (): PowerCreep[] => _.values(Game.powerCreeps);

/** A power creep that is not spawned belongs to the shard with a colony for it: of two such, the first by name. */
function isAnotherShards({ name, room, shard }: PowerCreep): boolean {
  if (room) return false;
  const hasHomeHere = operatorMemory(name).home !== undefined;
  if (shard) return true;
  const claimants = otherShards().filter(({ operators }) => operators.includes(name));
  if (!hasHomeHere) return claimants.length > 0;
  return claimants.some(other => other.shard < Game.shard.name);
}

const isTaken = ({ name }: PowerCreep): boolean =>
  !!operatorMemory(name).isManual || otherShards().some(({ taken }) => taken.includes(name));

/** A power creep that is another shard's, is being deleted, or has been taken by the player is left alone. */
export function isOursToRun(creep: PowerCreep): boolean {
  if (creep.deleteTime) return false;
  return !isTaken(creep) && !isAnotherShards(creep);
}

export function operatorMemory(name: string): Operator['memory'] {
  const memory = memories()[name] ?? {};
  memories()[name] = memory;
  return memory;
}

/** Each operator is the same object from tick to tick. */
export const allOperators = perTick((): Operator[] => {
  const operators: Operator[] = [];
  for (const name in Game.powerCreeps) {
    const creep = Game.powerCreeps[name] as Operator['creep'];
    if (!creep.room || !setting('operate')) continue;
    const { room, pos, hitsMax } = creep;
    const now = { name, creep, room: room.name, tile: tileOf(pos), hitsMax, parts: WALKING_PARTS, cargo: 0 };
    const operator = Object.assign(known.get(name) ?? {}, now, { memory: operatorMemory(name) });
    known.set(name, operator);
    operators.push(operator);
  }
  return operators;
});

/** Our creeps that have finished spawning and our operators, by room. */
export const moversByRoom = perTick((): ReadonlyMap<string, readonly Mover[]> => {
  if (allOperators().length === 0) return unitsByRoom();
  const rooms = new Map<string, readonly Mover[]>(unitsByRoom());
  for (const operator of allOperators()) {
    const others = rooms.get(operator.room) ?? [];
    rooms.set(operator.room, [...others, operator]);
  }
  return rooms;
});
