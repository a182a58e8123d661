// On a full server, raids come from a timed job in the backend, which the simulator does not run.
import type { BodyPart } from './creeps';
import { INVADER } from './objects';
import { distanceToEdge, groundAt, POSITIONS } from './terrain';
import type { World } from './world';

/** The game's INVADERS_ENERGY_GOAL. */
const RAID_AFTER_ENERGY = 100_000;
/** The game's small melee invader, which is all that comes before RCL 4. */
const RAIDER: BodyPart[] = [['tough', 2], ['move', 4], 'ranged_attack', 'work', 'attack', 'move'];

/** Sends an invader into each room that has been mined as much as the game allows in peace. */
export function sendRaids(world: World): void {
  const mined = world.find({ type: 'source', invaderHarvested: { $gt: 0 } });
  for (const name of new Set(mined.map(source => source.room))) {
    const sources = mined.filter(source => source.room === name);
    if (sources.reduce((sum, source) => sum + Number(source.invaderHarvested), 0) < RAID_AFTER_ENERGY) continue;
    for (const source of sources) world.update(source, { invaderHarvested: 0 });
    const room = world.room(name);
    const { terrain } = room;
    const exit = POSITIONS.find(position => distanceToEdge(position) === 0 && groundAt(terrain, position) !== 'wall');
    if (exit) room.addCreep(RAIDER, exit, { user: INVADER, name: `invader_${name}_${world.time}` });
  }
}
