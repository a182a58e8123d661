// Finds stalled creeps, idle spawns and rotting piles. An event is dated from its start, and grows while it lasts.
import { hasLeft, type RoomPlace } from '../geometry/world-map';
import { pileDecay } from '../world/books';
import type { ReplayEvent, ReplayObject } from './replay';
import { isArmed, type Tick } from './tick';
import { count, placeOf, positionOf, titleOf, wordingOf } from './words';

/** Longer than a miner waits for its source, or a spawn for the energy of a large creep. */
const IDLE_TICKS = 100;

/** A creep that only moves back and forth within this range counts as standing still. */
const PACING_RANGE = 2;

/** A pile is reported once it has lost this much, which a small one takes as many ticks for. */
const ROTTEN_AMOUNT = 200;

/** What a pile of this size loses in a tick. */
export const decayOf = ({ contents = '0' }: ReplayObject): number => pileDecay(parseInt(contents));

/** For how many ticks of a spell one reason held, and the last of them. */
interface Held {
  reason: string;
  ticks: number;
  lastTick: number;
}

interface Spell {
  since: number;
  /** The object as it was at the start. */
  first: ReplayObject;
  reasons: Map<string, Held>;
  /** What a pile has lost, and when it was largest. */
  lost: number;
  peak: { amount: number; tick: number };
  event?: ReplayEvent;
}

/** Fighters and scouts wait by their nature. */
function isWorker(creep: ReplayObject): boolean {
  if (creep.spawning || isArmed(creep)) return false;
  return /work|carry|claim/.test(creep.body ?? '');
}

const roomPlaceOf = ({ room, tile }: ReplayObject): RoomPlace => ({ room, ...positionOf(tile) });

const ticksIn = ({ since }: Spell, tick: number): number => tick + 1 - since;

/** Counts this tick's reason, and returns the one that has held for longest. */
function mainReason({ reasons }: Spell, reason: string, tick: number): Held {
  const wording = wordingOf(reason);
  reasons.set(wording, { reason, ticks: (reasons.get(wording)?.ticks ?? 0) + 1, lastTick: tick });
  return [...reasons.values()].reduce((most, other) => (other.ticks > most.ticks ? other : most));
}

/** A pile has no reason of its own, but the creep that stands on it has mostly dropped it. */
function reasonOn(pile: ReplayObject, objects: readonly [id: string, object: ReplayObject][]): string {
  const isOnPile = ({ type, room, tile }: ReplayObject): boolean =>
    type === 'creep' && room === pile.room && tile === pile.tile;
  const [, creep] = objects.find(([, object]) => isOnPile(object)) ?? [];
  if (!creep?.reason) return '';
  return `the creep on it is ${creep.reason}`;
}

/** Those that did something in the tick. A hauler that is being loaded is at work, and a spawn that is being filled is not. */
function busyIn({ acts, now }: Tick): Set<string> {
  const busy = new Set<string>();
  for (const [verb, actor, target] of acts) {
    busy.add(actor);
    if (verb === 'transfer' && target && now.get(target)?.type === 'creep') busy.add(target);
  }
  return busy;
}

export class Waste {
  private readonly spells = new Map<string, Spell>();
  private begun: ReplayEvent[] = [];

  /** `objects` are the creeps, spawns and piles. Returns the new events, which go on changing while they last. */
  note(played: Tick, objects: readonly [id: string, object: ReplayObject][]): ReplayEvent[] {
    const { tick, players, gone } = played;
    const busy = busyIn(played);
    this.begun = [];
    for (const id of [...gone.keys(), ...busy]) this.spells.delete(id);
    // A room is idle only if all its spawns are, and then its first spawn stands for all.
    const busySpawns = objects.filter(([, { type, spawning }]) => type === 'spawn' && spawning);
    const coveredRooms = new Set(busySpawns.map(([, { room }]) => room));
    for (const [id, object] of objects) {
      const { type, room, owner = '' } = object;
      if (type === 'energy') this.notePile(id, object, tick, reasonOn(object, objects));
      if (!players.includes(owner)) continue;
      if (type === 'creep' && !busy.has(id)) this.noteCreep(id, object, tick);
      if (type !== 'spawn') continue;
      if (coveredRooms.has(room)) this.spells.delete(id);
      else this.noteIdle(id, object, tick, () => `${owner} spawns nothing`);
      coveredRooms.add(room);
    }
    return this.begun;
  }

  private noteCreep(id: string, creep: ReplayObject, tick: number): void {
    const last = this.spells.get(id);
    if (last && hasLeft(roomPlaceOf(last.first), roomPlaceOf(creep), PACING_RANGE)) this.spells.delete(id);
    if (!last && !isWorker(creep)) return;
    this.noteIdle(id, creep, tick, () => `${creep.owner}'s ${titleOf(creep)} stalls at ${placeOf(creep)}`);
  }

  private noteIdle(id: string, object: ReplayObject, tick: number, describe: () => string): void {
    const spell = this.spellOf(id, object, tick);
    const { reason, lastTick } = mainReason(spell, object.reason ?? '', tick);
    const ticks = ticksIn(spell, tick);
    if (ticks < IDLE_TICKS) return;
    let text = `${describe()} for ${count(ticks)} ticks`;
    if (reason) text += `: ${reason}`;
    this.report(id, spell, { text, to: tick, best: lastTick });
  }

  private notePile(id: string, pile: ReplayObject, tick: number, reasonNow: string): void {
    const spell = this.spellOf(id, pile, tick);
    const amount = parseInt(pile.contents ?? '0');
    if (amount > spell.peak.amount) spell.peak = { amount, tick };
    spell.lost += decayOf(pile);
    const { reason } = mainReason(spell, reasonNow, tick);
    if (spell.lost < ROTTEN_AMOUNT) return;
    let text = `The ${titleOf(pile)} rots: it loses ${count(spell.lost)} in ${count(ticksIn(spell, tick))} ticks`;
    if (reason) text += `, while ${reason}`;
    this.report(id, spell, { text, to: tick, best: spell.peak.tick });
  }

  private spellOf(id: string, first: ReplayObject, tick: number): Spell {
    const spell = this.spells.get(id) ?? { since: tick, first, reasons: new Map(), lost: 0, peak: { amount: 0, tick } };
    this.spells.set(id, spell);
    return spell;
  }

  private report(subject: string, spell: Spell, state: Pick<ReplayEvent, 'text' | 'to' | 'best'>): void {
    if (spell.event) {
      Object.assign(spell.event, state);
      return;
    }
    spell.event = { tick: spell.since, room: spell.first.room, kind: 'waste', subject, ...state };
    this.begun.push(spell.event);
  }
}
