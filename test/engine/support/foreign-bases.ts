// Bases as other bots and players leave them, generated from a seed.
import { seeded } from '../../../src/grid/random';
import { ForeignBase, randomStyle, type Style } from '../../../sim/stamp/foreign-base';
import { pick } from '../../../sim/util/random';
import type { Modules } from '../../../sim/world/modules';
import { World } from '../../../sim/world/world';
import { PICKET } from './bot';
import { Colony } from './colony';

export interface Setup extends Style {
  room: string;
  level: number;
  hasGoods: boolean;
}

export const PLAIN: Setup = {
  room: 'W7N4',
  level: 8,
  shape: 'loose',
  links: { storage: 2, controller: 2, sources: 2 },
  hasWall: false,
  hasContainers: true,
  hasGoods: false,
};

const ROOMS = ['W7N3', 'W7N4', 'W8N3', 'W2N8', 'W5N8', 'W8N7', 'W4N8', 'W2N5', 'W7N2'];

export function styleOf(seed: number): Setup {
  const random = seeded(seed * 7919);
  const level = pick([8, 8, 8, 7, 6], random);
  return {
    ...randomStyle(seed % 2 ? 'bunker' : 'loose', random),
    room: ROOMS[seed % ROOMS.length],
    level,
    hasGoods: true,
  };
}

const ENERGY: Record<string, number> = { storage: 560_000, terminal: 40_000, powerSpawn: 5000, lab: 2000 };

const SAVINGS: Record<string, Record<string, number>> = {
  storage: {
    power: 40_000,
    H: 60_000,
    O: 30_000,
    U: 5000,
    G: 6000,
    XGH2O: 9000,
    silicon: 8000,
    battery: 5000,
    wire: 4000,
  },
  terminal: { Z: 90_000, utrium_bar: 12_000, ops: 9000, device: 300 },
  factory: { metal: 2000, zynthium_bar: 900 },
  powerSpawn: { power: 70 },
  lab: { XUH2O: 1200 },
  container: { K: 700 },
};

/** All that a player holds but energy, which is spent, and the room's own mineral, which is dug. */
export function savingsIn({ room }: Colony) {
  const [{ mineralType }] = room.find({ type: 'mineral' });
  const totals: Record<string, number> = {};
  for (const { store = {} } of room.find({ type: { $nin: ['tombstone', 'ruin', 'nuker'] } }))
    for (const [resource, amount] of Object.entries(store))
      if (resource !== 'energy' && amount > 0) totals[resource] = (totals[resource] ?? 0) + amount;
  return { totals, dug: String(mineralType) };
}

/** Picket is pushed to an account that has this base. No tick has been played yet. */
export async function foreignBase(setup: Setup, seed = 1, modules: Modules = PICKET) {
  const world = await World.open({ raids: false });
  const player = world.join('Picket', modules, { cpu: 100 });
  const room = player.claim(setup.room);
  room.setLevel(setup.level);
  const stores = Object.fromEntries(
    Object.keys(SAVINGS).map(type => [type, { energy: ENERGY[type] ?? 0, ...(setup.hasGoods && SAVINGS[type]) }]),
  );
  const { built, freePlots } = new ForeignBase(world, room, { ...setup, stores }, seeded(seed));
  return Object.assign(new Colony(world, player, room), {
    built,
    freePlot: () => freePlots.find(at => room.find({ type: 'creep', ...at }).length === 0)!,
    /** What it was given that no longer stands. */
    demolished: () => built.filter(structure => !world.refresh(structure)),
    printed: () => player.record.log.map(({ text }) => text).join('\n'),
  });
}
