import path from 'node:path';
import { execa } from 'execa';
import { z } from 'zod';
import { SAMPLE, readEntries } from './config-file';

/** `hostname` and `branch` have no default: rollup-plugin-screeps would take screeps.com, and every branch. */
const Entry = z.object(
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
      .default('/'),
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

type Entry = z.infer<typeof Entry>;

const DEFAULT_PORT = { http: 80, https: 443 };

/** A server, an account on it and a branch, in the form that rollup-plugin-screeps takes. */
export type Destination = Entry & { port: number };

export async function readDestination(name: string, file = 'screeps.json'): Promise<Destination> {
  const entries = await readEntries(file);
  if (!Object.hasOwn(entries, name)) {
    throw new Error(`${file} has no entry "${name}". Choose one of: ${Object.keys(entries).join(', ')}.`);
  }
  const parsed = Entry.safeParse(entries[name]);
  const faults = parsed.success
    ? loginFaults(parsed.data)
    : parsed.error.issues.map(issue => `${issue.path.length ? `"${issue.path.join()}"` : 'it'} ${issue.message}`);
  if (!parsed.success || faults.length > 0) {
    throw new Error(`In the entry "${name}" of ${file}, ${faults.join('; ')}. See ${SAMPLE}.`);
  }
  const { branch, protocol, port = DEFAULT_PORT[protocol] } = parsed.data;
  return { ...parsed.data, port, branch: branch === 'auto' ? await gitBranch(path.dirname(file)) : branch };
}

function loginFaults({ hostname, protocol, token, email, password }: Entry): string[] {
  if (hostname.toLowerCase() === 'screeps.com') {
    if (protocol !== 'https') return ['"protocol" must be "https" for screeps.com, to keep the token secret'];
    return token ? [] : ['"token" is missing: screeps.com takes no password, so make a token in your account settings'];
  }
  return token || (email && password) ? [] : ['there must be a "token", or both "email" and "password"'];
}

async function gitBranch(cwd: string): Promise<string> {
  const { failed, stdout } = await execa('git', ['branch', '--show-current'], { cwd, reject: false });
  if (!failed && stdout) return stdout;
  throw new Error('"branch": "auto" needs a git checkout that is on a branch. Check one out, or name the branch.');
}

/** The server's address with no closing slash. It holds no secret. */
export function addressOf({ protocol, hostname, port, path }: Destination): string {
  const host = hostname.includes(':') ? `[${hostname}]` : hostname;
  return `${protocol}://${host}:${port}/${path.replace(/^\/+/, '')}`.replace(/\/+$/, '');
}
