// What an attack has cost each side. A siege that breaks nothing may still be winning, if it costs the owner more.
import type { SquadOrder } from '../combat/orders';
import { priceOfBoosts, priceOfTeam, type Team } from '../rules/team';
import { every } from '../runtime/tick';
import { eventsIn } from '../threat/events';
import { sumBy } from '../util/lists';
import { baseIn } from '../world/intel/bases';
import { squadsFor } from './record';

type Exchange = NonNullable<SquadOrder['exchange']>;

/** Adding up a base takes a look at each structure. */
const COUNTING_PERIOD = 50;

/** Repairers come and go with their loads, so repair is averaged over about this many ticks. */
const REPAIR_TICKS = 100;

/** Squads are paid for before they do anything, so an exchange is judged only once the first have lived their lives. */
const JUDGED_AFTER = 2 * CREEP_LIFE_TIME;

/** An attack that breaks nothing is given up when it has cost us this many times what it has cost the owner. */
const WORST_RATE = 2;

/** The owner's energy and boosts, and the energy in the hits of what stands. */
function worthOfBase(room: string): number {
  const { energy, compounds = {}, blocks } = baseIn(room);
  return Math.round(energy + priceOfBoosts(compounds) + sumBy(blocks.values(), hits => hits * REPAIR_COST));
}

/** A barrier with fewer hits is quick to build again, so its fall gains nothing. */
const STRONG_HITS = 100_000;

function standingIn(room: string): number {
  const { towers, spawners, blocks } = baseIn(room);
  return towers.length + spawners.length + [...blocks.values()].filter(hits => hits >= STRONG_HITS).length;
}

function countBase(room: string, exchange: Exchange): void {
  const standing = standingIn(room);
  exchange.has = worthOfBase(room);
  if (standing < exchange.standing) Object.assign(exchange, { standing, gainedAt: Game.time });
}

/** Call it for each new squad of an attack, and for the members that one replaces. */
export function noteSquad(room: string, order: SquadOrder, team: Team): void {
  if (order.kind !== 'attack') return;
  const had = worthOfBase(room);
  order.exchange ??= { since: Game.time, spent: 0, had, has: had, standing: standingIn(room), gainedAt: Game.time };
  order.exchange.spent += priceOfTeam(team);
}

function noteRepair(room: Room, order: SquadOrder): void {
  const { lately = 0, most = 0 } = order.repair ?? {};
  const mean = Math.round(lately + (eventsIn(room).repaired - lately) / REPAIR_TICKS);
  order.repair = { lately: mean, most: Math.max(most, mean) };
}

/** Call it on each tick of an attack. */
export function watchExchange(name: string, order: SquadOrder): void {
  const room = Game.rooms[name] as Room | undefined;
  if (!room || !order.exchange) return;
  if (every(COUNTING_PERIOD)) countBase(name, order.exchange);
  if (squadsFor(name).some(([, { phase }]) => phase === 'fighting')) noteRepair(room, order);
}

const lossOfOwner = ({ had, has }: Exchange): number => had - has;

/** Failed tries are forgiven while this holds. */
export const isWinningExchange = ({ exchange }: SquadOrder): boolean =>
  exchange !== undefined && lossOfOwner(exchange) > exchange.spent;

export function isLosingExchange({ exchange }: SquadOrder): boolean {
  if (!exchange || Game.time - exchange.since < JUDGED_AFTER) return false;
  return Game.time - exchange.gainedAt > CREEP_LIFE_TIME && exchange.spent > WORST_RATE * lossOfOwner(exchange);
}

/** For example "it has cost us 80000 energy with boosts, and the owner has 120000 less". */
export function describeExchange({ exchange }: SquadOrder): string | undefined {
  if (!exchange) return undefined;
  const loss = lossOfOwner(exchange);
  const change = loss >= 0 ? `${loss} less` : `${-loss} more`;
  return `it has cost us ${exchange.spent} in energy and boosts, and the owner has ${change} in stores and walls`;
}
