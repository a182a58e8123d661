// .screeps.yaml, the credentials file that the community's tools share. screeps-api can read it too, but only by
// signing in at once, and its errors quote the file.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import leven from 'leven';
import { parseDocument } from 'yaml';
import { isObject, LIMIT_IN_MIB } from '../util/json-file';
import { ownFile } from '../util/package';
import { quote } from '../util/printable';
import { readText } from '../util/text-file';
import { checkEntry, type Credentials, type Entry } from './entry';

const SAMPLE = ownFile('screeps.sample.yaml');

const FIELDS = ['host', 'port', 'secure', 'path', 'season', 'ptr', 'token', 'username', 'password', 'branch'];

/** The file's words for those of screeps.json. */
const WORDS: Record<string, string> = {
  '"hostname"': '"host"',
  '"email"': '"username"',
  '"protocol" must be "https"': '"secure" must be true',
};

/** The standard has no branch. A branch of Picket's own replaces no other bot. */
const BRANCH = 'picket';

/** A value with a tag such as `!!int` is read as text too. Any other tag is likely the start of a password. */
const STANDARD_TAG = 'tag:yaml.org,2002:';

const PRIVATE_PORT = 21025;

const FLAGS = new Map<unknown, boolean>([
  ['true', true],
  ['false', false],
]);

/** The file that counts: the first of the standard's places that has one. */
export function findYamlCredentials(folder: string): string | undefined {
  const { SCREEPS_CONFIG, XDG_CONFIG_HOME, APPDATA } = process.env;
  if (SCREEPS_CONFIG) return SCREEPS_CONFIG;
  const settingsFolders = [XDG_CONFIG_HOME, APPDATA, path.join(homedir(), '.config')].filter(each => !!each);
  const stems = [
    path.join(folder, '.screeps'),
    ...settingsFolders.map(each => path.join(String(each), 'screeps/config')),
    path.join(homedir(), '.screeps'),
  ];
  return stems.flatMap(stem => [`${stem}.yaml`, `${stem}.yml`]).find(existsSync);
}

const asFlag = (given: unknown): unknown => FLAGS.get(String(given).toLowerCase()) ?? given;

/** Other tools keep fields of their own in an entry, so only what looks like one of ours is a mistake. */
function misspellingsIn(server: object): string[] {
  return Object.keys(server).flatMap(key => {
    const meant = FIELDS.find(field => leven(field, key.toLowerCase()) <= 1);
    if (!meant || FIELDS.includes(key)) return [];
    return [`there is no field ${quote(key)} (the nearest is "${meant}")`];
  });
}

function inOwnWords(fault: string): string {
  return Object.entries(WORDS).reduce((text, [theirs, ours]) => text.replace(theirs, ours), fault);
}

function entryOf(server: unknown): Entry | string[] {
  if (!isObject(server)) return ['it must have fields, such as "host"'];
  const misspellings = misspellingsIn(server);
  if (misspellings.length > 0) return misspellings;
  const { host, port, token, username, password, branch = BRANCH } = server;
  const isSecure = asFlag(server.secure ?? 'false');
  if (typeof isSecure !== 'boolean') return ['"secure" must be true or false'];
  const address = isSecure ? { protocol: 'https', port } : { protocol: 'http', port: port ?? PRIVATE_PORT };
  const world = { path: server.path, season: asFlag(server.season), ptr: asFlag(server.ptr) };
  const entry = checkEntry({ hostname: host, ...address, ...world, token, email: username, password, branch });
  return Array.isArray(entry) ? entry.map(inOwnWords) : entry;
}

export async function readYamlCredentials(file: string): Promise<Credentials> {
  // Every value is read as text, or the password 0123 would become a number.
  const document = parseDocument(await readText(file, LIMIT_IN_MIB), {
    schema: 'failsafe',
    merge: true,
    logLevel: 'error',
  });
  // The parser's messages quote the line, which may hold a secret.
  const [fault] = [...document.errors, ...document.warnings.filter(({ message }) => !message.includes(STANDARD_TAG))];
  const refuse = (cause: string): Error => new Error(`${file} is not valid YAML: ${cause}. Compare it with ${SAMPLE}.`);
  if (fault) throw refuse(`${fault.code} on line ${fault.linePos?.[0].line}`);
  let content: unknown;
  try {
    content = document.toJS();
  } catch {
    throw refuse('a value that begins with * needs quotes');
  }
  if (!isObject(content) || !isObject(content.servers))
    throw new Error(`${file} must hold named entries under "servers". See ${SAMPLE}.`);
  const { servers } = content;
  return { file, sample: SAMPLE, names: Object.keys(servers), entryNamed: name => entryOf(servers[name]) };
}
