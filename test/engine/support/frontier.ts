import { hurry } from '../../../sim/stamp/staffing';
import { fillSpawnsAndTowers } from '../../../sim/world/fortress';
import type { Modules } from '../../../sim/world/modules';
import { POSITIONS, distanceToEdge, square, type Position } from '../../../sim/geometry/terrain';
import type { World } from '../../../sim/world/world';
import { fortAt } from './fort';
import { script } from './scripts';
import { rangeOf } from './war';

/** A row of rooms that runs west from home. */
export const ROW = ['W8N3', 'W9N3', 'W10N3'];

/** What is drawn on a tile, if not plain. */
export type Feature = (at: Position) => string | false | undefined;

export const spot =
  (x: number, y: number, letter: string): Feature =>
  at =>
    at.x === x && at.y === y && letter;

/** Its towers shoot the nearest, and its creeps chase and strike the nearest. */
const SENTRIES = script(`
  for (const tower of _.filter(Game.structures, { structureType: 'tower' }))
    tower.attack(tower.pos.findClosestByRange(FIND_HOSTILE_CREEPS));
  for (const creep of _.values(Game.creeps)) {
    const prey = creep.pos.findClosestByRange(FIND_HOSTILE_CREEPS);
    if (prey) creep.attack(prey), creep.moveTo(prey, { maxRooms: 1, reusePath: 0 });
  }`);

/** Open ground, with an exit five tiles wide in the middle of each of these sides. */
export function drawField(world: World, name: string, sides: string, ...features: Feature[]) {
  const isExit = ({ x, y }: Position) =>
    (Math.abs(y - 25) <= 2 && sides.includes(x === 0 ? 'w' : 'e')) ||
    (Math.abs(x - 25) <= 2 && sides.includes(y === 0 ? 'n' : 's'));
  const letters = POSITIONS.map(at => {
    const feature = features.map(draw => draw(at)).find(Boolean);
    return feature || (distanceToEdge(at) === 0 && !isExit(at) ? '#' : '.');
  });
  world.draw(name, letters.join('').replace(/.{50}/g, '$&\n'));
  return world.room(name);
}

/** A base at a level with a row of rooms beyond its door, one for each list of features. */
export async function frontierAt(level: number, ...rooms: Feature[][]) {
  const fort = await fortAt(level);
  const { world, player, room: home } = fort;
  const row = rooms.map((features, i) => drawField(world, ROW[i], i < rooms.length - 1 ? 'we' : 'e', ...features));
  const { picket } = player.memory as { picket: object };
  player.memory = { picket: { ...picket, intel: {}, cache: {} } };
  const far = row[row.length - 1];
  return Object.assign(fort, {
    row,
    far,
    /** With free energy and no wait at the spawn. */
    hurryUntil: (done: () => unknown, limit: number) => world.runUntil(() => (hurry(world, home), done()), limit),

    /** A rival's spawn and towers in the last room, in a ring of ramparts if `hits` are given. */
    addRival(centre: Position, towers: number, hits = 0, modules: Modules = SENTRIES) {
      const rival = world.join('Rival', modules, { cpu: 100 });
      rival.settle(far.name, { at: centre });
      far.setLevel(towers > 3 ? 8 : towers > 2 ? 7 : 5);
      world.update(far.controller, { safeMode: null });
      for (const at of square(centre, 1)
        .filter(({ y }) => y !== centre.y)
        .slice(0, towers))
        far.addStructure('tower', at);
      fillSpawnsAndTowers(world, far);
      for (const at of hits > 0 ? square(centre, 4) : [])
        if (rangeOf(at, centre) === 4) far.addStructure('rampart', at, { hits });
      return rival;
    },
    joinRival: (modules: Modules = SENTRIES) => world.join('Rival', modules, { cpu: 100 }),
    isRazed: () => far.find({ type: { $in: ['spawn', 'tower'] } }).length === 0,
  });
}
