// Hunts the nearest creep in its room.
export function loop(): void {
  for (const creep of Object.values(Game.creeps)) {
    const prey = creep.pos.findClosestByRange(FIND_HOSTILE_CREEPS);
    if (!prey) continue;
    creep.attack(prey);
    creep.moveTo(prey, { maxRooms: 1, reusePath: 0 });
  }
}
