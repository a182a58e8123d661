// The shapes that many tables share.
import * as v from 'valibot';
import type { Parts } from '../../rules/body';
import type { Boosts } from '../../rules/boosts';
import type { Resources } from '../../rules/resources';
import type { Table } from './memory';

export const NUMBER = v.number();
export const TEXT = v.string();
export const NUMBERS = v.array(NUMBER);
export const TEXTS = v.array(TEXT);

export const MAYBE_NUMBER = v.optional(NUMBER);
export const MAYBE_TEXT = v.optional(TEXT);
export const MAYBE_BOOLEAN = v.optional(v.boolean());

/** A flag is left out where it is false, which keeps Memory short. */
export const FLAG = v.optional(v.literal(true));

/** A boolean as the value of a `FLAG`. */
export const asFlag = (isSet: boolean): true | undefined => (isSet ? true : undefined);

/** A text that the game has made, such as an id or the name of a resource. */
export const textOf = <Text extends string>(): v.GenericSchema<Text> => TEXT as unknown as v.GenericSchema<Text>;

export const RESOURCE = v.custom<ResourceConstant>(name => RESOURCES_ALL.includes(name as ResourceConstant));

export const tableOf = <Entry>(entry: v.GenericSchema<Entry>): v.GenericSchema<Table<Entry>> =>
  v.record(TEXT, v.optional(entry));

export const RESOURCE_AMOUNTS: v.GenericSchema<Resources> = tableOf(NUMBER);
export const PARTS: v.GenericSchema<Parts> = tableOf(NUMBER);
export const BOOSTS_BY_PART: v.GenericSchema<Boosts> = tableOf(textOf<MineralBoostConstant>());

/** The fields of a `Place`. */
export const PLACE_FIELDS = { room: TEXT, tile: NUMBER };
export const PLACE = v.object(PLACE_FIELDS);

/** For a table whose entries are the ticks on which they end. */
export const UNTIL_TICK = { shape: NUMBER, isLive: (until: number): boolean => until > Game.time };
