// What was done in each room during a tick: the engine's event log, and the few intents that it leaves out.
import type { EventEmitter } from 'node:events';
import type { RoomObject } from './objects';

/** One object's act. An amount is damage or healing, progress, or units of the resource. */
export interface RoomEvent {
  verb: string;
  actor: string;
  target?: string;
  amount?: number;
  resource?: string;
  energySpent?: number;
}

interface LogEntry {
  event: number;
  objectId: string;
  data?: Partial<Record<'amount' | 'damage' | 'attackType' | 'healType' | 'energySpent', number>> & {
    targetId?: string;
    resourceType?: string;
  };
}

interface Intents {
  pickup?: { id: string };
  drop?: { resourceType: string; amount: number };
  recycleCreep?: { id: string };
  suicide?: object;
  harvest?: { id: string };
}

type Objects = Record<string, RoomObject | undefined>;

/** By the game's EVENT_ constants. Attacks and heals go by their type. */
const VERBS: Record<number, string | undefined> = {
  3: 'attackController',
  4: 'build',
  5: 'harvest',
  7: 'repair',
  8: 'reserveController',
  9: 'upgradeController',
  11: 'usePower',
  12: 'transfer',
};
const ATTACKS = ['attack', 'rangedAttack', 'rangedMassAttack', 'dismantle', 'hitBack', 'nuke'];
const HEALS = ['heal', 'rangedHeal'];

function verbOf({ event, data = {} }: LogEntry): string | undefined {
  if (data.attackType) return ATTACKS[data.attackType - 1];
  if (data.healType) return HEALS[data.healType - 1];
  return VERBS[event];
}

function fromLog(log: readonly LogEntry[]): RoomEvent[] {
  const events: RoomEvent[] = [];
  for (const entry of log) {
    const verb = verbOf(entry);
    if (!verb) continue;
    const { objectId: actor, data = {} } = entry;
    const { targetId: target, amount, damage, resourceType: resource, energySpent } = data;
    events.push({ verb, actor, target, amount: amount ?? damage, resource, energySpent });
  }
  return events;
}

/** Made before an intent is carried out. Call it afterwards, for what the intent did. */
type Outcome = () => RoomEvent | undefined;

const NOTHING: Outcome = () => undefined;

function watchPickup(actor: string, pile: RoomObject | undefined): Outcome {
  if (!pile) return NOTHING;
  const resource = (pile.resourceType as string | undefined) ?? 'energy';
  const before = Number(pile[resource]);
  if (!before) return NOTHING;
  return () => {
    const amount = before - Number(pile[resource]);
    if (amount > 0) return { verb: 'pickup', actor, target: pile._id, amount, resource };
    return undefined;
  };
}

function watchDrop({ _id: actor, store }: RoomObject, drop: NonNullable<Intents['drop']>): Outcome {
  const hasEnough = (store?.[drop.resourceType] ?? 0) >= drop.amount;
  if (!hasEnough) return NOTHING;
  return () => ({ verb: 'drop', actor, amount: drop.amount, resource: drop.resourceType });
}

function watchRecycling(actor: string, creep: RoomObject | undefined, objects: Objects): Outcome {
  if (!creep) return NOTHING;
  return () => {
    if (objects[creep._id]) return undefined;
    return { verb: 'recycleCreep', actor, target: creep._id };
  };
}

function watchSuicide(actor: string, objects: Objects): Outcome {
  return () => {
    if (objects[actor]) return undefined;
    return { verb: 'suicide', actor };
  };
}

/** The engine logs the harvest of a source or a mineral, but not that of a deposit. */
function watchHarvest(actor: string, target: RoomObject | undefined): Outcome {
  if (target?.type !== 'deposit') return NOTHING;
  const before = Number(target.harvested ?? 0);
  return () => {
    const amount = Number(target.harvested ?? 0) - before;
    if (amount > 0) return { verb: 'harvest', actor, target: target._id, amount };
    return undefined;
  };
}

function watchIntents(object: RoomObject, intents: Intents, objects: Objects): Outcome[] {
  const { pickup, drop, recycleCreep, suicide, harvest } = intents;
  const actor = object._id;
  const outcomes: Outcome[] = [];
  if (pickup) outcomes.push(watchPickup(actor, objects[pickup.id]));
  if (drop) outcomes.push(watchDrop(object, drop));
  if (recycleCreep) outcomes.push(watchRecycling(actor, objects[recycleCreep.id], objects));
  if (suicide) outcomes.push(watchSuicide(actor, objects));
  if (harvest) outcomes.push(watchHarvest(actor, objects[harvest.id]));
  return outcomes;
}

/** Passes on each event of the engine's processor, by the hooks that it has for mods. */
export function listenToRooms(hooks: EventEmitter, add: (events: RoomEvent[]) => void): void {
  let outcomes: Outcome[] = [];
  hooks.on('preProcessObjectIntents', (object: RoomObject | undefined, _user, intents: Intents, objects: Objects) => {
    if (object) outcomes = watchIntents(object, intents, objects);
    else outcomes = [];
  });
  hooks.on('processObjectIntents', () => {
    for (const outcome of outcomes) {
      const event = outcome();
      if (event) add([event]);
    }
  });
  // The log is the hook's last argument.
  hooks.on('processRoom', (...given: unknown[]) => add(fromLog(given.at(-1) as LogEntry[])));
}
