// What a creep of the rival's does with its parts, wherever it walks.
import type { Tactic } from './tactic';

export const SHOOTING_RANGE = 3;

export const has = (creep: Creep, part: BodyPartConstant): boolean => creep.getActiveBodyparts(part) > 0;

export const isFighter = (creep: Creep): boolean => has(creep, ATTACK) || has(creep, RANGED_ATTACK);

export const isSolid = ({ structureType }: Structure): boolean =>
  structureType !== STRUCTURE_ROAD && structureType !== STRUCTURE_CONTAINER;

export const isBarrier = ({ structureType }: Structure): boolean =>
  structureType === STRUCTURE_RAMPART || structureType === STRUCTURE_WALL;

export const isCovered = ({ pos }: RoomObject): boolean =>
  pos.lookFor(LOOK_STRUCTURES).some(({ structureType }) => structureType === STRUCTURE_RAMPART);

/** The id of the target of each attack in the last tick. */
function lastTargetsIn(room: Room): string[] {
  const attacks = room.getEventLog().filter(item => item.event === EVENT_ATTACK);
  return attacks.map(attack => attack.data.targetId);
}

/** Creeps come before the `structures`, of which the first in reach is struck. */
function strike(creep: Creep, structures: Structure[]): void {
  const beside = creep.pos.findInRange(structures, 1).at(0);
  if (beside) creep.dismantle(beside);
  const victims = creep.pos.findInRange(FIND_HOSTILE_CREEPS, SHOOTING_RANGE).filter(other => !isCovered(other));
  victims.sort((a, b) => a.hits - b.hits);
  const struck = victims.find(({ pos }) => pos.isNearTo(creep)) ?? beside;
  if (struck) creep.attack(struck);
  const shot = victims.at(0) ?? creep.pos.findInRange(structures, SHOOTING_RANGE).at(0);
  if (shot) creep.rangedAttack(shot);
}

export function useWeapons(members: Creep[], structures: Structure[], { neverHeals }: Tactic): void {
  const shot = lastTargetsIn(members[0].room);
  const need = ({ id, hits, hitsMax }: Creep): number => hitsMax - hits + shot.filter(other => other === id).length;
  for (const creep of members) {
    const [neediest] = creep.pos.findInRange(members, 1).sort((a, b) => need(b) - need(a));
    // Healing rules out all other work of the hands, so a creep that has some heals only wounds.
    const hasOtherWork = [ATTACK, WORK, CLAIM].some(part => has(creep, part));
    if (!neverHeals && need(neediest) > 0) creep.heal(neediest);
    else if (!neverHeals && !hasOtherWork) creep.heal(creep);
    strike(creep, structures);
  }
}
