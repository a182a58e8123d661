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

function fromLog({ event, objectId, data = {} }: LogEntry): RoomEvent[] {
  const { attackType, healType, targetId, amount, damage, resourceType, energySpent } = data;
  const verb = attackType ? ATTACKS[attackType - 1] : healType ? HEALS[healType - 1] : VERBS[event];
  return verb
    ? [{ verb, actor: objectId, target: targetId, amount: amount ?? damage, resource: resourceType, energySpent }]
    : [];
}

const resourceOf = (pile: RoomObject): string => (pile.resourceType as string | undefined) ?? 'energy';

/** Call it before an object's intents are carried out. Call the result after, for what they did. */
function watchIntents(
  object: RoomObject,
  { pickup, drop, recycleCreep, suicide, harvest }: Intents,
  objects: Objects,
): () => RoomEvent[] {
  const { _id: actor, store } = object;
  const pile = pickup && objects[pickup.id];
  const piled = pile && Number(pile[resourceOf(pile)]);
  const dropped = drop && (store?.[drop.resourceType] ?? 0) >= drop.amount ? drop : undefined;
  const recycled = recycleCreep && objects[recycleCreep.id];
  const deposit = harvest && objects[harvest.id]?.type === 'deposit' ? objects[harvest.id] : undefined;
  const harvested = Number(deposit?.harvested ?? 0);
  return () => {
    const events: RoomEvent[] = [];
    const taken = pile && piled ? piled - Number(pile[resourceOf(pile)]) : 0;
    if (pile && taken > 0)
      events.push({ verb: 'pickup', actor, target: pile._id, amount: taken, resource: resourceOf(pile) });
    if (dropped) events.push({ verb: 'drop', actor, amount: dropped.amount, resource: dropped.resourceType });
    if (recycled && !objects[recycled._id]) events.push({ verb: 'recycleCreep', actor, target: recycled._id });
    if (suicide && !objects[actor]) events.push({ verb: 'suicide', actor });
    const mined = Number(deposit?.harvested ?? 0) - harvested;
    if (deposit && mined > 0) events.push({ verb: 'harvest', actor, target: deposit._id, amount: mined });
    return events;
  };
}

/** Passes on each event of the engine's processor, by the hooks that it has for mods. */
export function listenToRooms(hooks: EventEmitter, add: (events: RoomEvent[]) => void): void {
  let finish: (() => RoomEvent[]) | undefined;
  hooks.on('preProcessObjectIntents', (object: RoomObject | undefined, _user, intents: Intents, objects: Objects) => {
    const isUnlogged = intents.pickup ?? intents.drop ?? intents.recycleCreep ?? intents.suicide ?? intents.harvest;
    finish = object && isUnlogged && watchIntents(object, intents, objects);
  });
  hooks.on('processObjectIntents', () => finish && add(finish()));
  // The log is the hook's last argument.
  hooks.on('processRoom', (...given: unknown[]) => add((given.at(-1) as LogEntry[]).flatMap(fromLog)));
}
