// What was done in a tick, as far as a live server shows it: each object's last act of each kind with its place, and no
// amounts. Loading and unloading are not shown at all, so they are read from the stores.
import _ from 'lodash';
import type { RoomObject } from '../engine/objects';
import type { RoomEvent } from '../engine/room-events';
import { type Position, rangeBetween } from '../geometry/terrain';

type ActionLog = Record<string, Position | null | undefined>;
type Objects = ReadonlyMap<string, RoomObject>;

const RANGED_REACH = 3;

const CREEPS = ['creep', 'powerCreep'];

/** For each act, the types that it may be aimed at, the likeliest first. `any` is whatever has hits. */
const TARGETS: Record<string, string[] | undefined> = {
  attack: ['controller', 'rampart', ...CREEPS, 'any'],
  rangedAttack: ['rampart', ...CREEPS, 'any'],
  heal: CREEPS,
  rangedHeal: CREEPS,
  repair: ['rampart', 'container', 'any'],
  build: ['constructionSite'],
  harvest: ['source', 'mineral', 'deposit'],
  upgradeController: ['controller'],
  reserveController: ['controller'],
  transferEnergy: ['link', 'tower', 'creep'],
};

/** These change a creep's own store. */
const WORK = ['harvest', 'build', 'repair', 'upgradeController'];

function targetAt({ x, y }: Position, types: readonly string[], room: readonly RoomObject[]): RoomObject | undefined {
  const here = room.filter(object => object.x === x && object.y === y);
  return types.flatMap(type => here.filter(object => (type === 'any' ? object.hits : object.type === type))).at(0);
}

/** The log has one word for three acts. */
function verbOf(action: string, { body }: RoomObject, target: RoomObject | undefined): string {
  if (action === 'transferEnergy') return 'transfer';
  if (action !== 'attack') return action;
  if (target?.type === 'controller') return 'attackController';
  const parts = (body as { type: string }[] | undefined)?.map(({ type }) => type);
  if (parts && !parts.includes('attack')) return 'dismantle';
  return action;
}

/** A rampart takes the blow for what is under it. */
function massAttackOf(actor: RoomObject, room: readonly RoomObject[]): RoomEvent[] {
  const hit = room.filter(other => other.hits && other.user && other.user !== actor.user);
  const inReach = hit.filter(other => rangeBetween(actor, other) <= RANGED_REACH);
  const bare = inReach.filter(other => (targetAt(other, ['rampart'], inReach) ?? other) === other);
  return bare.map(({ _id }) => ({ verb: 'rangedMassAttack', actor: actor._id, target: _id }));
}

function cargoChangesOf({ _id: actor, store = {} }: RoomObject, last: RoomObject): RoomEvent[] {
  return Object.entries(store ?? {}).flatMap(([resource, amount]) => {
    const change = amount - (last.store?.[resource] ?? 0);
    if (change === 0) return [];
    return { verb: change > 0 ? 'load' : 'unload', actor, amount: Math.abs(change), resource };
  });
}

/** `room` is the actor's, as it was when the act was aimed. */
function eventsOf(actor: RoomObject, last: RoomObject, room: readonly RoomObject[]): RoomEvent[] {
  const log = (actor.actionLog ?? {}) as ActionLog;
  const events: RoomEvent[] = [];
  for (const [action, place] of Object.entries(log)) {
    const types = TARGETS[action];
    if (!place || !types) continue;
    const target = targetAt(place, types, room);
    events.push({ verb: verbOf(action, actor, target), actor: actor._id, target: target?._id });
  }
  if (log.rangedMassAttack) events.push(...massAttackOf(last, room));
  const hasWorked = WORK.some(action => log[action]);
  if (CREEPS.includes(actor.type) && !hasWorked) events.push(...cargoChangesOf(actor, last));
  return events;
}

export function eventsBetween(before: Objects, now: Objects): RoomEvent[] {
  const rooms = _.groupBy([...before.values()], 'room');
  return [...now.values()].flatMap(actor => {
    const last = before.get(actor._id);
    if (!last || !actor.actionLog) return [];
    return eventsOf(actor, last, rooms[last.room]);
  });
}
