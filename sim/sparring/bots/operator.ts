// An operator that enables power in the room that it is in, and then keeps its spawn from spawning.

function enablePower(operator: PowerCreep, controller: StructureController): void {
  if (operator.enableRoom(controller) === ERR_NOT_IN_RANGE) operator.moveTo(controller, { maxRooms: 1 });
}

function disrupt(operator: PowerCreep, spawn: StructureSpawn): void {
  if (operator.usePower(PWR_DISRUPT_SPAWN, spawn) === ERR_NOT_IN_RANGE) operator.moveTo(spawn, { maxRooms: 1 });
}

export function loop(): void {
  for (const operator of Object.values(Game.powerCreeps)) {
    const controller = operator.room?.controller;
    const spawn = operator.room?.find(FIND_HOSTILE_SPAWNS).at(0);
    if (!controller || !spawn) continue;
    if (controller.isPowerEnabled) disrupt(operator, spawn);
    else enablePower(operator, controller);
  }
}
