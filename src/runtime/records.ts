// The records of lasting missions: those that must outlive a global reset, such as a claim or a delivery. A mission
// runs for as long as its record stands.
import * as v from 'valibot';
import { expectWithin, type Waiter } from './deadline';
import { alert, type Kind, log } from './journal';
import { accountState } from './state/heap';
import { saveNow, type Table } from './state/memory';
import { type Declaration, entriesOf, table } from './state/tables';

interface Options<Entry> {
  keyedBy: Declaration<Entry>['keyedBy'];
  shape: v.GenericSchema<Entry>;
  /** The kind of the journal's entries about the mission. */
  journal: Kind;
  /** The ticks for which the mission may go without progress. */
  patience?: number;
  /** The mission destroys, attacks or sends away, so it is dropped if Picket has not run for long. */
  isOrder?: true;
}

const declared: Records<Waiter>[] = [];

const changes = accountState(() => ({ isListDue: true }));

/** Lists the missions again at the next chance. Without this, they begin and end within a few ticks. */
export function relist(): void {
  changes.isListDue = true;
}

/** Tells whether `relist` has been called since the last call of this function. */
export function takeRelist(): boolean {
  const { isListDue } = changes;
  changes.isListDue = false;
  return isListDue;
}

/** The records of one kind of mission, by target. */
export class Records<Entry extends Waiter> {
  private readonly stored: () => Table<Entry>;

  constructor(
    name: string,
    readonly options: Options<Entry>,
  ) {
    this.stored = table(name, { keyedBy: options.keyedBy, shape: options.shape });
    declared.push(this);
  }

  get(target: string): Entry | undefined {
    return this.stored()[target];
  }

  has(target: string): boolean {
    return this.get(target) !== undefined;
  }

  all(): [target: string, record: Entry][] {
    return entriesOf(this.stored());
  }

  targets(): string[] {
    return Object.keys(this.stored());
  }

  /** Starts a mission, in place of any other of this kind for the target. */
  start(target: string, record: Entry): Entry {
    this.stored()[target] = record;
    this.noteProgress(target);
    relist();
    saveNow();
    return record;
  }

  /** Gives the mission its whole patience again. */
  noteProgress(target: string): void {
    const record = this.get(target);
    const { patience } = this.options;
    if (record && patience !== undefined) expectWithin(record, patience);
  }

  /** Ends the mission, and writes why in the journal. */
  end(target: string, reason: string): void {
    this.discard(target);
    log(this.options.journal, reason);
  }

  /** Like `end`, for an end that the player has to hear of by mail. */
  fail(target: string, reason: string): void {
    this.discard(target);
    alert(this.options.journal, reason);
  }

  /** Ends the mission with no entry in the journal, as when the player has called it off. */
  discard(target: string): void {
    delete this.stored()[target];
    relist();
    saveNow();
  }
}

/**
 * After a long absence the player may have changed their mind, so orders are dropped, and other missions get their
 * whole time again. Tells whether there was any order.
 */
export function dropOldOrders(): boolean {
  let hadOrders = false;
  for (const records of declared) {
    for (const target of records.targets()) {
      if (records.options.isOrder) {
        records.discard(target);
        hadOrders = true;
      } else {
        records.noteProgress(target);
      }
    }
  }
  return hadOrders;
}
