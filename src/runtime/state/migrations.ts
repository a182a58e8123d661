// The steps that bring the Memory of an older release up to date.
import _ from 'lodash';
import { isTable, type Stored } from './memory';

export type Migration = (stored: Stored) => void;

function tableIn(stored: Stored, name: string): Record<string, unknown> {
  const section = stored[name];
  return isTable(section) ? section : {};
}

/** A room's name in upper case. Anything else stays as it is. */
function inUpperCase(room: unknown): unknown {
  if (typeof room === 'string' && /^[we]\d+[ns]\d+$/i.test(room)) return room.toUpperCase();
  return room;
}

function toFormat2(stored: Stored): void {
  // The account ran Picket already, so nothing that it holds is inherited.
  stored.takeover = { time: 0 };
  stored.life = { rooms: Object.keys(tableIn(stored, 'ledger')) };
  for (const creep of Object.values(tableIn(stored, 'creeps'))) if (creep) Object.assign(creep, { mails: true });
  // Names in lower case were accepted, and had no effect.
  const settings = tableIn(stored, 'settings');
  if (Array.isArray(settings.avoided)) settings.avoided = settings.avoided.map(inUpperCase);
}

/** The names that roles had in format 1. */
const OLD_ROLES: Record<string, string | undefined> = {
  steward: 'hubManager',
  porter: 'labTech',
  mason: 'wallRepairer',
  digger: 'mineralMiner',
  settler: 'pioneer',
};

/** What a creep of format 1 was lent for, by the first word of its post. */
const ERRANDS: Record<string, [role: string, mission: string] | undefined> = {
  claim: ['claimer', 'claiming'],
  watch: ['lookout', 'watching'],
  loot: ['looter', 'looting'],
  unclaim: ['claimer', 'downgrading'],
};

const HIGHWAY_TASKS: Record<string, [role: string, mission: string] | undefined> = {
  break: ['bankAttacker', 'bank'],
  mend: ['bankHealer', 'bank'],
  bear: ['bankHauler', 'bank'],
  dig: ['depositMiner', 'deposit'],
  unload: ['depositMiner', 'deposit'],
};

/** A worker is left with no mission, and joins one in the first tick as a new creep does. */
function missionOfOldCreep({ role = '', home, post = '', task = '' }: Record<string, string | undefined>): object {
  if (role === 'miner' && post) return { mission: `mining ${post}` };
  if (role === 'reserver' && post) return { mission: `reserving ${post}` };
  if (role !== 'auxiliary') return { role: OLD_ROLES[role] ?? role };
  const [word, room] = String(post).split(' ');
  if (!post) return { role: 'fighter', mission: `idle ${home}` };
  const errand = ERRANDS[word];
  if (errand) return { role: errand[0], mission: `${errand[1]} ${room}` };
  const highway = HIGHWAY_TASKS[task];
  if (highway) return { role: highway[0], mission: `${highway[1]} ${post}` };
  return { role: 'fighter', mission: `squad ${post}`, slot: Number(task) };
}

/** For each section, the fields that have a new name, at whatever depth they stand. */
const FIELDS_OF_FORMAT_3: Record<string, Record<string, string | undefined>> = {
  plans: { depot: 'upgradeContainer' },
  intel: { band: 'hostileBodies', wardedUntil: 'keepersKilledUntil' },
  bases: { band: 'hostileBodies' },
  warnings: { band: 'hostileBodies' },
  claims: { wayAt: 'pathAt' },
};

function renameFields(value: unknown, names: Record<string, string | undefined>): unknown {
  if (!_.isPlainObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value as object).map(([key, inner]) => [names[key] ?? key, renameFields(inner, names)]),
  );
}

function toFormat3(stored: Stored): void {
  for (const [name, names] of Object.entries(FIELDS_OF_FORMAT_3))
    if (name in stored) stored[name] = renameFields(stored[name], names);
  for (const [before, after] of [
    ['raids', 'bankTrips'],
    ['prospecting', 'depositTrips'],
  ]) {
    if (before in stored) stored[after] = stored[before];
    delete stored[before];
  }
  const creeps = tableIn(stored, 'creeps');
  for (const [name, creep] of Object.entries(creeps)) {
    if (!creep) continue;
    const old = creep as Record<string, string | undefined>;
    creeps[name] = { ..._.omit(old, ['post', 'task', 'waited']), ...missionOfOldCreep(old) };
  }
}

/** Replaces each entry of a section. One that is damaged stays so, and is dropped when Memory is checked. */
function mapEntries<Old>(stored: Stored, name: string, convert: (old: Old, key: string) => unknown): void {
  if (!isTable(stored[name])) return;
  stored[name] = _.mapValues(tableIn(stored, name), (old, key) => convert((old ?? {}) as Old, String(key)));
}

/** Format 4 gives every lasting mission a deadline, `due`, in place of a clock of its own. */
function giveDeadlines(stored: Stored): void {
  mapEntries<number>(stored, 'nukeOrders', due => ({ due }));
  mapEntries<number>(stored, 'abandoning', notBefore => ({ notBefore }));
  mapEntries<number>(stored, 'lootOrders', takenAt => ({ isCommand: true, due: takenAt + 3000 }));
  mapEntries<{ since: number }>(stored, 'claims', ({ since, ...claim }) => ({ ...claim, due: since + 7500 }));
  mapEntries<{ decay: number }>(stored, 'bankTrips', trip => ({ ...trip, due: trip.decay + 1000 }));
  mapEntries<{ due: object; movedAt: number }>(stored, 'deliveries', delivery => ({
    ...delivery,
    owed: delivery.due,
    due: delivery.movedAt + 1500,
  }));
  mapEntries<object>(stored, 'orders', order => _.omit(order, ['askedAt', 'setbacks']));
  mapEntries<object>(stored, 'creeps', creep => _.omit(creep, ['stalledSince', 'idleSince', 'atSourceSince']));
}

/** The cache's entries for paths were named `trail…` and `way…`. */
function renameCachedPaths(stored: Stored): void {
  const rename = (_entry: unknown, name: string): string => name.replace(/^trail/, 'path').replace(/^way/, 'route');
  mapEntries<Record<string, unknown>>(stored, 'cache', entries => _.mapKeys(entries, rename));
}

function toFormat4(stored: Stored): void {
  giveDeadlines(stored);
  renameCachedPaths(stored);
  const incomes = tableIn(stored, 'incomes');
  mapEntries<number>(stored, 'appraisals', (planScore, room) => ({ planScore, income: incomes[room] }));
  stored.backOffs = { claim: _.mapValues(tableIn(stored, 'shunned'), until => ({ until, wait: 50_000 })) };
  for (const name of ['incomes', 'shunned', 'awaited', 'paused']) delete stored[name];
  // Format 1 told a respawn by its rooms. With no spawn of ours in them, the life that it stored is over.
  const { rooms } = tableIn(stored, 'life');
  if (Array.isArray(rooms)) stored.life = { spawns: spawnIdsIn(rooms) };
  // A room was held for being mined, too.
  for (const intel of Object.values(tableIn(stored, 'intel')).filter(isTable))
    if (!intel.reservedUntil || intel.reserver) delete intel.heldUntil;
}

/** A room that has no spawn stands for itself, which matches no spawn's id. */
function spawnIdsIn(rooms: readonly unknown[]): unknown[] {
  const spawns = Object.values(Game.spawns).filter(({ room }) => rooms.includes(room.name));
  if (spawns.length === 0) return [...rooms];
  return spawns.map(({ id }) => id);
}

/** Entry n turns format n + 1 into format n + 2. Add one for every change to a released format, and never edit one. */
export const MIGRATIONS: readonly Migration[] = [toFormat2, toFormat3, toFormat4];

export const latestVersion = (migrations: readonly Migration[]): number => migrations.length + 1;

/** Works on a copy, so that a migration that throws leaves the original whole. */
export function migrate(stored: Stored, migrations: readonly Migration[]): Stored {
  const copy = JSON.parse(JSON.stringify(stored)) as Stored;
  for (const step of migrations.slice(copy.version - 1)) {
    step(copy);
    copy.version++;
  }
  return copy;
}
