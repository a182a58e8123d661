// Opens what an earlier tick, or another build, has stored.
import _ from 'lodash';
import { alert, log } from '../journal';
import { stateFor } from './heap';
import { isTable, setStoredMemory, type Stored, type Table } from './memory';
import { latestVersion, migrate, type Migration, MIGRATIONS } from './migrations';
import { dropDamagedEntries } from './upkeep';

/** A build that starts afresh takes the whole account for inherited, which it is not. */
const isAboutInheritance = (section: string): boolean => section === 'takeover' || section.startsWith('inherited');

function isReadable(stored: unknown, latest: number): stored is Stored {
  if (!isTable(stored) || typeof stored.version !== 'number') return false;
  return stored.version >= 1 && stored.version <= latest;
}

const tableIn = (stored: Table<unknown>, name: string): Table<unknown> => {
  const table = stored[name];
  return isTable(table) ? table : {};
};

/** The other build began with no settings, so a list that the player made there adds to the one that was set aside. */
function laterSetting(before: unknown, since: unknown): unknown {
  if (Array.isArray(before) && Array.isArray(since)) return _.union(before, since);
  return since ?? before;
}

/** The Memory that was set aside, with the creeps and orders that another build has added meanwhile. */
function withAdditions(aside: Stored, meanwhile: Stored): Stored {
  const added = Object.keys(meanwhile).filter(name => isTable(meanwhile[name]) && !isAboutInheritance(name));
  const merged = { ...aside };
  for (const name of added) merged[name] = { ...tableIn(meanwhile, name), ...tableIn(aside, name) };
  return merged;
}

/** Once the other build has played for a creep's life, its Memory is the one that fits the world. */
function isOutdated(aside: Stored, meanwhile: Stored): boolean {
  const { lastRun } = tableIn(aside, 'takeover');
  return 'plans' in meanwhile && Game.time - Number(lastRun) > CREEP_LIFE_TIME;
}

/** Joins the Memory that was set aside with what another build has stored meanwhile. The settings of both are kept. */
function takeUp(aside: Stored, meanwhile: Stored): Stored {
  const settings = { ...tableIn(aside, 'settings') };
  for (const [name, since] of Object.entries(tableIn(meanwhile, 'settings')))
    settings[name] = laterSetting(settings[name], since);
  const roomSettings = _.merge({}, tableIn(aside, 'roomSettings'), tableIn(meanwhile, 'roomSettings'));
  if (isOutdated(aside, meanwhile)) return { ...meanwhile, settings, roomSettings };
  return { ...withAdditions(aside, meanwhile), settings, roomSettings };
}

/** For each copy of Memory: whether it has been opened already. */
const progressOf = stateFor<Stored, { isOpen: boolean }>(() => ({ isOpen: false }));

/** What was found, in the latest format. A Memory that cannot be read gives way to an empty one. */
function upToDate(found: unknown, migrations: readonly Migration[]): Stored {
  const latest = latestVersion(migrations);
  if (!isReadable(found, latest)) return { version: latest };
  if (found.version < latest) return migrate(found, migrations);
  return found;
}

function open(stored: Stored): void {
  setStoredMemory(stored);
  dropDamagedEntries();
  progressOf(stored).isOpen = true;
}

function setAside(unreadable: unknown, latest: number): void {
  Memory.picketUnread = unreadable;
  alert(
    'waiting',
    `Memory.picket is not in a format that this release reads (1 to ${latest}). It is kept in Memory.picketUnread.`,
  );
}

/** Opens Memory, unless it is the copy that was opened before. */
export function loadMemory(migrations: readonly Migration[] = MIGRATIONS): void {
  const found: unknown = Memory.picket;
  const latest = latestVersion(migrations);
  const isFoundReadable = isReadable(found, latest);
  if (isFoundReadable && progressOf(found).isOpen) return setStoredMemory(found);

  const current = upToDate(found, migrations);
  const aside = Memory.picketUnread;
  if (isReadable(aside, latest)) {
    open(takeUp(upToDate(aside, migrations), current));
    delete Memory.picketUnread;
    log('base', 'The Memory that an older build set aside in Memory.picketUnread is taken up again.');
  } else {
    open(current);
  }

  const isMissing = found === undefined || found === null;
  if (!isFoundReadable && !isMissing) setAside(found, latest);
}
