// What bot.why says of an attack as a whole: its plan, the face that each squad goes in by, and the exchange.
import { orderFor, type SquadOrder } from '../combat/orders';
import { ROOM_SIZE, type Tile, xOf, yOf } from '../grid/tile';
import { describeCounts, minBy } from '../util/lists';
import { baseIn } from '../world/intel/bases';
import { roomsAround } from '../world/intel/world-map';
import { REMOTE_DEPTH } from '../rules/remotes';
import { describeExchange } from './exchange';
import type { Squad } from './record';

function faceAt(tile: Tile): string {
  const gaps = { north: yOf(tile), east: ROOM_SIZE - 1 - xOf(tile), south: ROOM_SIZE - 1 - yOf(tile), west: xOf(tile) };
  return minBy(Object.entries(gaps), ([, gap]) => gap)![0];
}

export function describeEntry({ entry, door }: Squad, { failures }: SquadOrder): string | undefined {
  if (entry === undefined) return undefined;
  const reason = failures.length > 0 ? 'a try elsewhere has failed' : 'that way has the fewest hits and steps';
  return `It goes in by the ${faceAt(entry)} face, from ${door.room}, because ${reason}.`;
}

function describePlan(room: string, { strength = 1 }: SquadOrder): string | undefined {
  const { towers, spawners } = baseIn(room);
  if (towers.length + spawners.length === 0) return undefined;
  const goals = describeCounts(
    Object.fromEntries(
      Object.entries({ tower: towers.length, spawn: spawners.length }).filter(([, count]) => count > 0),
    ),
  );
  const force = strength > 1 ? `${strength} squads at once, each relieved before it dies,` : 'one squad';
  return `The plan is for ${force} to break in and destroy ${goals}.`;
}

function describeRaids(room: string): string | undefined {
  const raided = [...roomsAround(room, REMOTE_DEPTH, () => false).keys()].filter(
    other => orderFor(other)?.kind === 'raid',
  );
  if (raided.length === 0) return undefined;
  return `Raids on ${raided.join(' and ')} cut off its income.`;
}

export function explainAttack(room: string, order: SquadOrder): string[] {
  if (order.kind !== 'attack' || order.won !== undefined) return [];
  const exchange = describeExchange(order);
  const lines = [
    describePlan(room, order),
    describeRaids(room),
    order.repair && `The owner has repaired up to ${order.repair.most} hits a tick.`,
    exchange && `So far ${exchange}.`,
  ];
  return lines.filter(line => line !== undefined);
}
