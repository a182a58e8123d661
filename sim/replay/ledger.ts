// Where a player's energy came from and went in one tick, by what the engine did. So it holds for any bot. The totals
// of a whole run, which also value stores and living creeps, are in world/books.ts.
import type { RoomEvent } from '../engine/room-events';
import type { ReplayObject } from './replay';
import type { Tick } from './tick';
import { decayOf } from './waste';
import { amountIn } from './words';

const TOWER_ENERGY_COST = 10;
const LINK_LOSS_RATIO = 0.03;

const ACCOUNTS = ['harvested', 'controller', 'spawning', 'building', 'repair', 'towers', 'decay', 'lost'] as const;

export type Ledger = Record<(typeof ACCOUNTS)[number], number>;

/** What the ledger needs to know of the world besides the tick. */
export interface LedgerSources {
  player: string;
  counters: Readonly<Record<string, number>>;
  events: readonly RoomEvent[];
  objectOf(engineId: string): ReplayObject | undefined;
  /** The piles in the rooms that the player owns or mines. */
  piles: readonly ReplayObject[];
}

/** Enters what one act cost, if it was the player's. */
function enter(ledger: Ledger, event: RoomEvent, sources: LedgerSources): void {
  const { verb, amount = 0, energySpent = 0 } = event;
  const actor = sources.objectOf(event.actor);
  if (actor?.owner !== sources.player) return;
  // The engine counts repairs as building too.
  if (verb === 'repair') ledger.building -= energySpent;
  const isBetweenLinks = actor.type === 'link' && sources.objectOf(event.target ?? '')?.type === 'link';
  if (actor.type === 'tower' && verb !== 'transfer') ledger.towers += TOWER_ENERGY_COST;
  else if (verb === 'upgradeController') ledger.controller += energySpent;
  else if (verb === 'repair') ledger.repair += energySpent;
  else if (isBetweenLinks) ledger.lost += Math.ceil(amount * LINK_LOSS_RATIO);
}

export class LedgerKeeper {
  private last?: Readonly<Record<string, number>>;

  /** `lost` is what links lose, and what a creep or a structure held when it ended. */
  entryFor(played: Tick, sources: LedgerSources): Ledger {
    const { player, counters, events, piles } = sources;
    const last = this.last ?? counters;
    this.last = { ...counters };
    const ledger = Object.fromEntries(ACCOUNTS.map(account => [account, 0])) as Ledger;
    ledger.harvested = counters.energyHarvested - last.energyHarvested;
    ledger.spawning = counters.energyCreeps - last.energyCreeps;
    ledger.building = counters.energyConstruction - last.energyConstruction;
    for (const event of events) enter(ledger, event, sources);
    for (const pile of piles) {
      if (pile.subtype === 'energy') ledger.decay += decayOf(pile);
    }
    for (const { type, owner, contents } of played.gone.values()) {
      if (type === 'tombstone' || type === 'ruin') continue;
      if (owner === player) ledger.lost += amountIn(contents, 'energy');
    }
    return ledger;
  }
}
