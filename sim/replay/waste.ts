// Finds stalled creeps, idle spawns and rotting piles. An event is dated from its start, and grows while it lasts.
import { hasLeft, type RoomPlace } from '../geometry/world-map';
import { pileDecay } from '../world/books';
import type { ReplayEvent, ReplayObject } from './replay';
import { isArmed, type Tick } from './tick';
import { count, placeOf, positionOf, titleOf } from './words';

/** Longer than a miner waits for its source, or a spawn for the energy of a large creep. */
const IDLE_TICKS = 100;

/** A creep that only moves back and forth within this range counts as standing still. */
const PACING_RANGE = 2;

/** A pile is reported once it has lost this much, which a small one takes as many ticks for. */
const ROTTEN_AMOUNT = 200;

/** What a pile of this size loses in a tick. */
export const decayOf = ({ contents = '0' }: ReplayObject): number => pileDecay(parseInt(contents));

interface Spell {
  since: number;
  /** The object as it was at the start. */
  first: ReplayObject;
  amount: number;
  event?: ReplayEvent;
}

/** Fighters and scouts wait by their nature. */
function isWorker(creep: ReplayObject): boolean {
  if (creep.spawning || isArmed(creep)) return false;
  return /work|carry|claim/.test(creep.body ?? '');
}

const roomPlaceOf = ({ room, tile }: ReplayObject): RoomPlace => ({ room, ...positionOf(tile) });

export class Waste {
  readonly events: ReplayEvent[] = [];
  private readonly spells = new Map<string, Spell>();

  /** `objects` are the creeps, spawns and piles. */
  note({ tick, players, acts, gone }: Tick, objects: readonly [id: string, object: ReplayObject][]): void {
    for (const id of gone.keys()) this.spells.delete(id);
    for (const [verb, actor, target] of acts) {
      this.spells.delete(actor);
      if (verb !== 'transfer' || !target) continue;
      // A hauler that is being loaded is at work. A spawn that is being filled is still idle.
      if (this.spells.get(target)?.first.type === 'creep') this.spells.delete(target);
    }
    // A room is idle only if all its spawns are, and then its first spawn stands for all.
    const busySpawns = objects.filter(([, { type, spawning }]) => type === 'spawn' && spawning);
    const coveredRooms = new Set(busySpawns.map(([, { room }]) => room));
    for (const [id, object] of objects) {
      const { type, room, owner = '' } = object;
      if (type === 'energy') this.notePile(id, object, tick);
      if (!players.includes(owner)) continue;
      if (type === 'creep') this.noteCreep(id, object, tick);
      if (type !== 'spawn') continue;
      if (coveredRooms.has(room)) this.spells.delete(id);
      else this.noteSpawn(id, object, tick);
      coveredRooms.add(room);
    }
  }

  private noteCreep(id: string, creep: ReplayObject, tick: number): void {
    const last = this.spells.get(id);
    if (last && hasLeft(roomPlaceOf(last.first), roomPlaceOf(creep), PACING_RANGE)) this.spells.delete(id);
    if (!last && !isWorker(creep)) return;
    const spell = this.extend(id, creep, tick, 1);
    if (spell.amount === IDLE_TICKS) spell.first = creep;
    if (spell.amount < IDLE_TICKS) return;
    const { owner, reason } = spell.first;
    let text = `${owner}'s ${titleOf(creep)} stalls at ${placeOf(spell.first)} for ${count(spell.amount)} ticks`;
    if (reason) text += `: ${reason}`;
    this.report(id, spell, text);
  }

  private noteSpawn(id: string, spawn: ReplayObject, tick: number): void {
    const spell = this.extend(id, spawn, tick, 1);
    if (spell.amount >= IDLE_TICKS)
      this.report(id, spell, `${spawn.owner} spawns nothing for ${count(spell.amount)} ticks`);
  }

  private notePile(id: string, pile: ReplayObject, tick: number): void {
    const spell = this.extend(id, pile, tick, decayOf(pile));
    if (spell.amount < ROTTEN_AMOUNT) return;
    const ticks = tick + 1 - spell.since;
    this.report(id, spell, `The ${titleOf(pile)} rots: it loses ${count(spell.amount)} in ${count(ticks)} ticks`);
  }

  private extend(id: string, first: ReplayObject, tick: number, amount: number): Spell {
    const spell = this.spells.get(id) ?? { since: tick, first, amount: 0 };
    this.spells.set(id, spell);
    spell.amount += amount;
    return spell;
  }

  private report(subject: string, spell: Spell, text: string): void {
    if (spell.event) {
      spell.event.text = text;
      return;
    }
    spell.event = { tick: spell.since, room: spell.first.room, kind: 'waste', text, subject };
    this.events.push(spell.event);
  }
}
