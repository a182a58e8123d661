// The fields of one entry, in the words of screeps.json, and the rules for each.
import { posix } from 'node:path';
import leven from 'leven';
import _ from 'lodash';
import { z } from 'zod';
import { quote } from '../util/printable';

/** `hostname` and `branch` have no default, so that no mistake can lead to screeps.com or to the running branch. */
const Fields = z.strictObject(
  {
    hostname: z
      .string('must name the server')
      .trim()
      .regex(/^([\w.-]+|[\da-f]*:[\da-f]*:[\da-f:]*)$/i, 'must be a bare name or address, without protocol or port'),
    branch: z
      .string('must name a branch, such as "default", or be "auto" for the git branch')
      .trim()
      .regex(/^[^$]/, 'must be a name that does not start with $'),
    protocol: z.enum(['http', 'https'], 'must be "http" or "https"').default('https'),
    port: z.coerce.number('must be a number from 1 to 65535').int().min(1).max(65535).optional(),
    path: z
      .string('must be "/" or a path such as "/season"')
      .regex(/^[\w./~-]*$/)
      .transform(given => posix.resolve('/', given))
      .optional(),
    season: z.boolean('must be true or false, without quotes').optional(),
    ptr: z.boolean('must be true or false, without quotes').optional(),
    token: z
      .string('must be the token as the game shows it, in quotes')
      .trim()
      .regex(/^[!-~]*$/)
      .optional(),
    email: z.string('must be the user name or e-mail address, in quotes').optional(),
    password: z.string('must be in quotes').optional(),
  },
  'must be an object',
);

type Fields = z.infer<typeof Fields>;

export const FIELD_NAMES = Object.keys(Fields.shape);

/** Each of these fields, when true, stands for the path of the same name. */
const WORLDS = ['season', 'ptr'] as const;

/** What other Screeps tools call our fields. Spelling alone would lead from "host" to "port". */
const SYNONYMS = new Map([
  ['host', 'hostname'],
  ['url', 'hostname'],
  ['server', 'hostname'],
  ['user', 'email'],
  ['username', 'email'],
  ['secure', 'protocol'],
]);

export type Entry = Fields & { path: string };

/** A file of entries. An entry is checked only when it is used. */
export interface Credentials {
  file: string;
  sample: string;
  names: string[];
  entryNamed(name: string): Entry | string[];
}

/** The entry, or all that is wrong with it. */
export function checkEntry(given: unknown): Entry | string[] {
  const parsed = Fields.safeParse(given);
  if (!parsed.success) return parsed.error.issues.flatMap(describeIssue);
  const faults = [...worldFaults(parsed.data), ...loginFaults(parsed.data)];
  if (faults.length > 0) return faults;
  return { ...parsed.data, path: pathOf(parsed.data) };
}

function describeIssue(issue: z.core.$ZodIssue): string[] {
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map(key => `there is no field ${quote(key)} (the nearest is "${nearestField(key)}")`);
  }
  if (issue.path.length === 0) return [`it ${issue.message}`];
  return [`"${issue.path.join()}" ${issue.message}`];
}

function nearestField(key: string): string {
  const typed = key.toLowerCase();
  return SYNONYMS.get(typed) ?? _.min(FIELD_NAMES, name => leven(name, typed));
}

function pathOf(fields: Fields): string {
  const world = WORLDS.find(name => fields[name]);
  return fields.path ?? `/${world ?? ''}`;
}

function worldFaults(fields: Fields): string[] {
  if (fields.season && fields.ptr) return ['"season" and "ptr" are both true: keep one'];
  const path = pathOf(fields);
  const stated = WORLDS.filter(world => fields[world] !== undefined);
  const contradicted = stated.filter(world => fields[world] !== (path === `/${world}`));
  return contradicted.map(world => `"${world}": ${fields[world]} contradicts "path": "${path}": remove one of them`);
}

function loginFaults(fields: Fields): string[] {
  const { hostname, token, email, password } = fields;
  if (hostname.toLowerCase() === 'screeps.com') return officialLoginFaults(fields);
  if (token) return [];
  if (email && password) return [];
  return ['there must be a "token", or both "email" and "password"'];
}

function officialLoginFaults({ protocol, token }: Fields): string[] {
  if (protocol !== 'https') return ['"protocol" must be "https" for screeps.com, to keep the token secret'];
  if (!token) return ['"token" is missing: screeps.com takes no password, so make a token in your account settings'];
  return [];
}
