// Where a player's energy came from and went in one tick, by what the engine did. So it holds for any bot.
import type { RoomEvent } from '../engine/room-events';
import type { ReplayObject } from './replay';
import type { Tick } from './tick';
import { decayOf } from './waste';
import { amountIn } from './words';

const TOWER_ENERGY_COST = 10;
const LINK_LOSS_RATIO = 0.03;

const ACCOUNTS = ['harvested', 'controller', 'spawning', 'building', 'repair', 'towers', 'decay', 'lost'] as const;

export type Ledger = Record<(typeof ACCOUNTS)[number], number>;

/** The engine's running totals that are accounts as they are. */
const COUNTERS = { harvested: 'energyHarvested', spawning: 'energyCreeps', building: 'energyConstruction' } as const;

/** What the ledger needs to know of the world besides the tick. */
export interface Books {
  player: string;
  counters: Readonly<Record<string, number>>;
  events: readonly RoomEvent[];
  objectOf(engineId: string): ReplayObject | undefined;
  /** The piles in the rooms that the player owns or mines. */
  piles: readonly ReplayObject[];
}

export class LedgerKeeper {
  private last?: Readonly<Record<string, number>>;

  /** `lost` is what links lose, and what a creep or a structure held when it ended. */
  entryFor(played: Tick, books: Books): Ledger {
    const { player, counters, events, piles } = books;
    const ledger = Object.fromEntries(ACCOUNTS.map(account => [account, 0])) as Ledger;
    for (const [account, counter] of Object.entries(COUNTERS))
      ledger[account as keyof Ledger] = counters[counter] - (this.last ?? counters)[counter];
    this.last = { ...counters };
    for (const event of events) {
      const { verb, amount = 0, energySpent = 0 } = event;
      const actor = books.objectOf(event.actor);
      if (actor?.owner !== player) continue;
      // The engine counts repairs as building too.
      if (verb === 'repair') ledger.building -= energySpent;
      if (actor.type === 'tower' && verb !== 'transfer') ledger.towers += TOWER_ENERGY_COST;
      else if (verb === 'upgradeController') ledger.controller += energySpent;
      else if (verb === 'repair') ledger.repair += energySpent;
      else if (actor.type === 'link' && books.objectOf(event.target ?? '')?.type === 'link')
        ledger.lost += Math.ceil(amount * LINK_LOSS_RATIO);
    }
    for (const pile of piles) if (pile.subtype === 'energy') ledger.decay += decayOf(pile);
    for (const { type, owner, contents } of played.gone.values())
      if (owner === player && type !== 'tombstone' && type !== 'ruin') ledger.lost += amountIn(contents, 'energy');
    return ledger;
  }
}
