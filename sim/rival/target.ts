// The colonies that the rival attacks, and how each does in peace.
import _ from 'lodash';
import { openRegion } from '../shard/region';
import { REMOTE_TICKS, stampFortresses } from '../stamp/fortress';
import { spreadAges } from '../stamp/staffing';
import type { Modules } from '../world/modules';
import type { Player } from '../world/player';
import { World } from '../world/world';
import type { Plan } from './plan';
import { type Wealth, wealthOf } from './wealth';

/** The rival's waves come and stay for the first ticks. In the rest, the work that they have spoiled shows. */
export const TICKS = { attack: 600, aftermath: 200 };

/** Wealth is read this often. */
export const READING_PERIOD = 50;

/** Enough CPU that the limit does not decide the outcome. */
const CPU = 100;

/** Ticks in which the bot recovers from the global reset that comes with a saved world. */
const SETTLING_TICKS = 20;

/** Games in peace differ by chance. This many tell by how much. */
const PEACE_GAMES = 3;

export const DEFENCE_BOOSTS = Object.fromEntries(
  ['XUH2O', 'XKHO2', 'XLHO2', 'XGHO2', 'XZHO2', 'XLH2O'].map(boost => [boost, 9000]),
);

/** About what a colony has in peace at each RCL. */
const BASES = {
  3: { hits: 60_000, energy: 0, goods: {} },
  5: { hits: 300_000, energy: 30_000, goods: {} },
  7: { hits: 3_000_000, energy: 120_000, goods: {} },
  8: { hits: 5_000_000, energy: 250_000, goods: DEFENCE_BOOSTS },
};

export interface Commission {
  modules: Modules;
  seed: number;
  rcl: Plan['rcl'];
  file: string;
}

export interface Target extends Commission {
  home: string;
  /** The other rooms that the bot mines, the busiest first. */
  remotes: string[];
  /** For each game in peace, the readings. */
  peace: Wealth[][];
}

/** `luck` seeds the game's chances. */
export async function openTarget({ file, modules }: Commission, luck = 0): Promise<{ world: World; player: Player }> {
  const world = await World.open({ file, seed: luck, raids: false });
  const player = world.join('Picket', modules, { cpu: CPU });
  await world.run(SETTLING_TICKS);
  return { world, player };
}

async function readPeace(commission: Commission, luck: number): Promise<Wealth[]> {
  const { world, player } = await openTarget(commission, luck);
  const readings = [wealthOf(world, player)];
  for (let tick = 0; tick < TICKS.attack + TICKS.aftermath; tick += READING_PERIOD) {
    // A global reset costs nothing, and makes the bot decide afresh, as any visitor does.
    if (luck > 0 && tick <= luck * READING_PERIOD) player.resetGlobal();
    await world.run(READING_PERIOD);
    readings.push(wealthOf(world, player));
  }
  return readings;
}

function remotesOf(world: World, home: string): string[] {
  const mined = world.find({ type: 'source', room: { $ne: home } }).filter(({ invaderHarvested }) => invaderHarvested);
  const harvestIn = (room: string): number => _.sum(_.filter(mined, { room }), 'invaderHarvested');
  return _.sortBy(_.uniq(mined.map(({ room }) => room)), room => -harvestIn(room));
}

export async function buildTarget(commission: Commission): Promise<Target> {
  const { modules, seed, rcl, file } = commission;
  const { hits, energy, goods } = BASES[rcl];
  const { world, homes } = await openRegion(seed * 10 + rcl, 1);
  const player = world.join('Picket', modules, { cpu: CPU });
  const room = player.settle(homes[0]);
  await stampFortresses(world, [room], rcl, { hits, energy, ticks: 2 * REMOTE_TICKS });
  spreadAges(world, player);
  world.update(room.controller, { safeModeAvailable: 1 });
  for (const terminal of room.find({ type: 'terminal' }))
    world.update(terminal, { store: { ...terminal.store, ...goods } });
  const remotes = remotesOf(world, room.name);
  world.save(file);
  const peace = [];
  for (let luck = 0; luck < PEACE_GAMES; luck++) peace.push(await readPeace(commission, luck));
  return { ...commission, home: room.name, remotes, peace };
}
