// Walks to the fullest store that has no rampart, and spills its energy on the ground.
const isBare = ({ pos }: Structure): boolean =>
  pos.lookFor(LOOK_STRUCTURES).every(({ structureType }) => structureType !== STRUCTURE_RAMPART);

export function loop(): void {
  for (const creep of Object.values(Game.creeps)) {
    const [fullest] = creep.room
      .find(FIND_STRUCTURES)
      .filter((structure): structure is StructureStorage => 'store' in structure && isBare(structure))
      .sort((a, b) => b.store.energy - a.store.energy);
    creep.heal(creep);
    if (creep.store.energy > 0) creep.drop(RESOURCE_ENERGY);
    else if (creep.withdraw(fullest, RESOURCE_ENERGY) === ERR_NOT_IN_RANGE) creep.moveTo(fullest, { maxRooms: 1 });
  }
}
