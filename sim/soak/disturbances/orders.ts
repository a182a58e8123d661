// What the player types and flags, and what other traders offer.
import { between, pick, type Random } from '../../util/random';
import { excuse, type FaultKind, type Scene, usualPriceOf } from '../scene';
import { SETTINGS } from '../settings';
import { after, anyHome, anyNeighbour, anyOf, anyWorkplace, type Disturbance } from './disturbance';
import { anyResource } from './goods';

/** The room of the terminal that nobody owns. */
const CROSSING = 'W0N0';

/** A bot that has no such command ignores it. */
export function type({ player }: Scene, command: string, ...args: unknown[]): string {
  const call = `bot.${command}(${args.map(value => JSON.stringify(value)).join(', ')})`;
  player.type(`global.bot && bot.${command} ? ${call} : ''`);
  return call;
}

/** The orders that name a room or a tile. Each has a flag too. */
const PLACE_ORDERS: Record<string, FaultKind[]> = {
  attack: [],
  claim: [],
  guard: [],
  loot: [],
  rally: [],
  avoid: ['output'],
  dismantle: ['demolished', 'output'],
};

function anyPlaceOrder(scene: Scene, random: Random): { order: string; room: string; x: number; y: number } {
  const order = pick(Object.keys(PLACE_ORDERS), random);
  const chooseRoom = pick([anyWorkplace, anyNeighbour], random);
  const room = chooseRoom(scene, random);
  const { x = 25, y = 25 } = anyOf(room.find(), random) ?? {};
  excuse(scene, ...PLACE_ORDERS[order]);
  return { order, room: room.name, x, y };
}

const order: Disturbance = (scene, random) => {
  const { order: name, room, x, y } = anyPlaceOrder(scene, random);
  const namesTile = ['rally', 'dismantle'].includes(name);
  if (namesTile) return type(scene, name, room, x, y);
  return type(scene, name, room);
};

const flag: Disturbance = (scene, random) => {
  const { order: name, room, x, y } = anyPlaceOrder(scene, random);
  const { storage } = scene.world.engine;
  const data = `${name} ${scene.world.time}~1~1~${x}~${y}`;
  storage.insert('rooms.flags', { user: scene.player.id, room, data });
  return `a flag "${name}" at ${room} ${x},${y}`;
};

const askForReports: Disturbance = scene =>
  ['status', 'missions', 'mines', 'ledger', 'report', 'stock', 'log'].map(name => type(scene, name)).join();

const release: Disturbance = scene => type(scene, 'release');

const forceRemote: Disturbance = (scene, random) => type(scene, 'remote', anyNeighbour(scene, random).name, 'force');

const changeSetting: Disturbance = (scene, random) => {
  const [name, value, ...excuses] = pick(SETTINGS, random);
  excuse(scene, ...excuses);
  return type(scene, 'set', name, value);
};

const pause: Disturbance = (scene, random) => {
  const ticks = between(1, 100, random);
  after(scene, ticks, () => type(scene, 'pause', false));
  return `${type(scene, 'pause')} for ${ticks} ticks`;
};

const rebuild: Disturbance = (scene, random) => {
  excuse(scene, 'demolished', 'output');
  return type(scene, 'rebuild', anyHome(scene, random).name);
};

const abandon: Disturbance = (scene, random) => {
  excuse(scene, 'colonyLost', 'output', 'labsIdle');
  return type(scene, 'abandon', anyHome(scene, random).name, 'confirm');
};

const send: Disturbance = (scene, random) => {
  const amount = pick([100, 20_000], random);
  scene.ordered.sent += amount;
  return type(scene, 'send', pick([RESOURCE_ENERGY, RESOURCE_HYDROGEN], random), amount, CROSSING);
};

const fireNuke: Disturbance = (scene, random) => {
  for (const nuker of scene.player.find({ type: 'nuker' }))
    scene.world.update(nuker, { store: nuker.storeCapacityResource as Record<string, number>, cooldownTime: 0 });
  scene.ordered.nukes++;
  excuse(scene, 'output');
  return type(scene, 'nuke', anyNeighbour(scene, random).name);
};

const COMMANDS = [askForReports, release, forceRemote, changeSetting, pause, rebuild, abandon, send, fireNuke];

const command: Disturbance = (scene, random) => pick(COMMANDS, random)(scene, random);

const market: Disturbance = ({ world }, random) => {
  const side = pick([ORDER_BUY, ORDER_SELL], random);
  const factor = pick([0.001, 0.05, 1, 20, 1000], random);
  const resources = new Set([RESOURCE_ENERGY, ...Object.keys(MINERAL_MIN_AMOUNT), anyResource(random)]);
  for (const resourceType of resources) {
    const amount = pick([1, 3000, 100_000], random);
    // The server holds prices in thousandths.
    const price = Math.ceil(1000 * factor * usualPriceOf(resourceType));
    const order = { type: side, resourceType, price, amount, remainingAmount: amount, totalAmount: amount };
    world.engine.storage.insert('market.orders', { ...order, active: true, roomName: CROSSING });
  }
  return `${side} orders at ${factor} times the usual price`;
};

export const ORDERS: Record<string, Disturbance> = { order, flag, command, market };
