// Stays where it is put, heals itself, and shoots any creep that comes near.
export function loop(): void {
  for (const creep of Object.values(Game.creeps)) {
    creep.heal(creep);
    creep.rangedAttack(creep.pos.findInRange(FIND_HOSTILE_CREEPS, 3)[0]);
  }
}
