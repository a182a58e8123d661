// What is done for every declared table: damaged entries are dropped, old ones expire, and a respawn clears the rest.
import _ from 'lodash';
import * as v from 'valibot';
import { describeCounts } from '../../util/lists';
import { safely } from '../errors';
import { alert } from '../journal';
import { every } from '../tick';
import { isInHandover } from './handover';
import { clearHeap, sweepHeap } from './heap';
import { isTable, prune, storedMemory, type Table } from './memory';
import { type DeclaredTable, declaredTables } from './tables';

/** Each table is swept this often. Until then a reader may still meet an entry that has expired. */
const SWEEP_PERIOD = 50;

/** Runs `keep` on each entry, and deletes those that it refuses. */
function filterEntries({ name, isNested }: DeclaredTable, keep: (entry: unknown, key: string) => boolean): void {
  const entries = storedMemory()[name];
  if (!isTable(entries)) return;
  if (!isNested) return prune(entries, keep);
  prune(entries, (inner, key) => {
    if (!isTable(inner)) return keep(undefined, key);
    prune(inner, keep);
    return Object.keys(inner).length > 0;
  });
}

/** The library takes a list for an object, which would then lose whatever is written to it. */
function hasShape({ shape }: DeclaredTable, entry: unknown): boolean {
  const wantsObject = shape.type === 'object' || shape.type === 'record';
  if (wantsObject && Array.isArray(entry)) return false;
  return v.is(shape, entry);
}

/** Returns how many entries were dropped. */
function dropDamagedIn(declared: DeclaredTable): number {
  const stored = storedMemory();
  if (stored[declared.name] === undefined) return 0;
  if (!isTable(stored[declared.name])) {
    delete stored[declared.name];
    return 1;
  }
  let dropped = 0;
  filterEntries(declared, entry => {
    const isWhole = hasShape(declared, entry);
    if (!isWhole) dropped++;
    return isWhole;
  });
  return dropped;
}

/** Call it whenever Memory has been parsed. After that, every entry has its table's shape. */
export function dropDamagedEntries(): void {
  const damaged: Table<number> = {};
  for (const declared of declaredTables()) {
    const dropped = dropDamagedIn(declared);
    if (dropped > 0) damaged[declared.name] = dropped;
  }
  if (!_.isEmpty(damaged)) alert('loss', `Damaged entries are dropped from Memory.picket: ${describeCounts(damaged)}.`);
}

function hasOwner({ keyedBy }: DeclaredTable, key: string): boolean {
  if (keyedBy === 'colony') return Game.rooms[key]?.controller?.my === true || isInHandover(key);
  if (keyedBy === 'creep') return key in Game.creeps;
  return true;
}

function dropExpiredIn(declared: DeclaredTable): void {
  const { name, isNested, keyedBy } = declared;
  const entries = storedMemory()[name];
  if (isNested && isTable(entries)) prune(entries, (_inner, key) => hasOwner(declared, key));
  const canLoseOwner = keyedBy === 'colony' || keyedBy === 'creep';
  if (!declared.isLive && !canLoseOwner) return;
  filterEntries(declared, (entry, key) => {
    const isOwned = isNested || hasOwner(declared, key);
    if (isOwned && declared.isLive?.(entry, key) !== false) return true;
    declared.onDrop?.(entry, key);
    return false;
  });
}

function keepToLimit({ name, limit }: DeclaredTable): void {
  const entries = storedMemory()[name];
  if (!limit || !isTable(entries)) return;
  const keys = Object.keys(entries);
  if (keys.length <= limit.most()) return;
  const ranked = _.sortBy(keys, key => limit.rank(entries[key], key));
  for (const key of ranked.slice(limit.most())) delete entries[key];
}

/** Call it before spawning: a creep that is ordered in this tick may not be in `Game.creeps` yet. */
export function sweepTables(): void {
  if (!every(SWEEP_PERIOD)) return;
  for (const declared of declaredTables()) {
    safely(declared.name, dropExpiredIn, declared);
    safely(declared.name, keepToLimit, declared);
  }
  sweepHeap();
}

/** Drops all that belongs to the life before a respawn. */
export function clearOldLife(): void {
  const stored = storedMemory();
  const kept = declaredTables().filter(({ outlastsRespawn }) => outlastsRespawn);
  const names = _.difference(Object.keys(stored), ['version', ...kept.map(({ name }) => name)]);
  for (const name of names) delete stored[name];
  clearHeap();
}
