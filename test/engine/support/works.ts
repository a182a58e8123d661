import { stampFortresses } from '../../../sim/stamp/fortress';
import { staff } from '../../../sim/stamp/staffing';
import type { RoomObject } from '../../../sim/engine/objects';
import type { Room } from '../../../sim/world/room';
import { World } from '../../../sim/world/world';
import { PICKET } from './bot';
import { Colony } from './colony';
import { savedWorld } from './saved';

type Goods = Record<string, number>;

export const storeOf = (object: RoomObject) => (object.store ?? {}) as Goods;

export const heldIn = (room: Room, resource: string, ...types: string[]) =>
  room
    .find({ type: { $in: types.length > 0 ? types : ['storage', 'terminal'] } })
    .reduce((sum, object) => sum + (storeOf(object)[resource] ?? 0), 0);

/** Sets these amounts in a room's structure, and leaves the rest of what it holds. */
export function stock(world: World, room: Room, type: string, goods: Goods) {
  for (const object of room.find({ type })) world.update(object, { store: { ...storeOf(object), ...goods } });
}

export const each = (resources: string[], amount: number): Goods =>
  Object.fromEntries(resources.map(resource => [resource, amount]));

export const MINERALS = ['H', 'O', 'U', 'L', 'K', 'Z', 'X'];
export const WAR_BOOSTS = ['XUH2O', 'XKHO2', 'XLHO2', 'XGHO2', 'XZHO2', 'XZH2O'];
export const ALL_BOOSTS = [...WAR_BOOSTS, 'XLH2O', 'XGH2O'];

/** Two exits apart. The first has every building, and the second is at level 6. */
export const [WORKS, BRANCH] = ['W7N4', 'W7N2'];

async function build(hasBranch: boolean) {
  const world = await World.open({ raids: false });
  const player = world.join('Picket', PICKET, { cpu: 100, gcl: 2 });
  const rooms = (hasBranch ? [WORKS, BRANCH] : [WORKS]).map(name => player.settle(name));
  await player.console("bot.set('remotes', false), bot.set('expand', false), bot.set('minerals', false)");
  await stampFortresses(world, rooms.slice(1), 6, { ticks: 0 });
  await stampFortresses(world, rooms.slice(0, 1), 8, { ticks: 0 });
  await staff(world, rooms, 150);
  for (const room of rooms) stock(world, room, 'storage', { energy: 400_000 });
  await player.console("bot.set('minerals')");
  // A new nuker cools down for longer than any test.
  for (const nuker of rooms[0].find({ type: 'nuker' })) world.update(nuker, { cooldownTime: 0 });
  return world;
}

/** A finished base at RCL 8 with 400,000 energy, no minerals and no remotes. */
export async function openWorks(hasBranch = false) {
  const file = await savedWorld(hasBranch ? 'works-and-branch' : 'works', () => build(hasBranch));
  const world = await World.open({ file, raids: false });
  const colony = new Colony(world, world.join('Picket', PICKET, { cpu: 100, gcl: 2 }), world.room(WORKS));
  return Object.assign(colony, {
    branch: world.room(BRANCH),
    stock: (type: string, goods: Goods) => stock(world, colony.room, type, goods),
    held: (resource: string, ...types: string[]) => heldIn(colony.room, resource, ...types),
    set: (settings: Record<string, unknown>) =>
      colony.player.console(
        Object.entries(settings)
          .map(([name, value]) => `bot.set('${name}', ${JSON.stringify(value)})`)
          .join(),
      ),
  });
}
