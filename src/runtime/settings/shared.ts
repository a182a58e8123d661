// The settings that are the account's. What is set in one shard's console holds on all.
import _ from 'lodash';
import * as v from 'valibot';
import { otherShards, type SharedSetting } from '../shards';
import type { Table } from '../state/memory';
import { NUMBER, TEXTS } from '../state/shapes';
import { table } from '../state/tables';
import { type ConsoleValue, consoleValueOf, restoreConsoleValue, type SettingName } from './settings';

const SHARED: readonly SettingName[] = ['allies', 'neutrals', 'embargo', 'spendingCap', 'creditFloor'];

/** Each setting as it was last agreed, which tells when this shard's console has changed it. */
const agreed = table<SharedSetting>('sharedSettings', {
  keyedBy: 'name',
  shape: v.object({ revision: NUMBER, value: v.optional(v.unknown()), unlisted: v.optional(TEXTS) }),
  outlastsRespawn: true,
});

const contentOf = ({ value, unlisted }: Partial<SharedSetting>): string => JSON.stringify({ value, unlisted });

/** Of changes that were made at the same time, lists are joined. Of two numbers, every shard takes the lower. */
function settle(latest: readonly SharedSetting[]): SharedSetting {
  const [{ revision }] = latest;
  const values = latest.map(({ value }) => value).filter(value => value !== undefined);
  if (latest.every(each => contentOf(each) === contentOf(latest[0]))) return latest[0];
  if (!values.every(Array.isArray)) return { revision, value: _.min(values) };
  const unlisted = _.union(...latest.map(each => each.unlisted ?? [])).sort();
  return { revision, value: _.union<unknown>(...values).sort(), unlisted };
}

/** A change that was made before this shard heard of another's counts as made at the same time. */
function revisionOf(here: ConsoleValue, last: SharedSetting | undefined, highest: number): number {
  if (!last) return 0;
  if (contentOf(here) === contentOf(last)) return last.revision;
  return Math.max(highest, last.revision + 1);
}

function agreeOn(name: SettingName): void {
  const here = consoleValueOf(name);
  const last = agreed()[name];
  const others = otherShards().flatMap(({ settings }) => settings[name] ?? []);
  const highest = Math.max(last?.revision ?? 0, ...others.map(({ revision }) => revision));
  const own = { ...here, revision: revisionOf(here, last, highest) };
  const latest = Math.max(highest, own.revision);
  const result = settle([own, ...others].filter(({ revision }) => revision >= latest));
  if (contentOf(result) !== contentOf(here)) restoreConsoleValue(name, result);
  agreed()[name] = result;
}

/** Takes over what other shards have changed. Call it before anything reads those settings. */
export function agreeOnSettings(): void {
  SHARED.forEach(agreeOn);
}

export const agreedSettings = (): Table<SharedSetting> => agreed();
