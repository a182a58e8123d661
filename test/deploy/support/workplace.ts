import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import sinon from 'sinon';

export const BACKUPS = 'screeps-backups';

/** The backups under a working folder, oldest first. */
export function backupsIn(folder = '.') {
  const backups = path.join(folder, BACKUPS);
  const names = existsSync(backups) ? readdirSync(backups).filter(name => name.endsWith('.json')) : [];
  return names.sort().map(name => {
    const file = path.join(backups, name);
    return { file, modules: JSON.parse(readFileSync(file, 'utf8')).modules };
  });
}

/** Runs each test of a suite in an empty working folder, where its backups go. Returns what the test has printed. */
export function useWorkplace() {
  const home = process.cwd();
  let folder: string;
  let log: sinon.SinonStub;
  beforeEach(() => {
    folder = mkdtempSync(path.join(tmpdir(), 'picket-workplace-'));
    process.chdir(folder);
    log = sinon.stub(console, 'log');
  });
  afterEach(() => {
    log.restore();
    process.chdir(home);
    rmSync(folder, { recursive: true });
  });
  return () => log.args.join('\n');
}

/** Keeps each test of a suite from the credentials that the user has outside the project. */
export function useHome(folder: () => string) {
  const names = ['HOME', 'USERPROFILE', 'SCREEPS_CONFIG', 'XDG_CONFIG_HOME', 'APPDATA'];
  const usual = Object.fromEntries(Object.entries(process.env).filter(([name]) => names.includes(name)));
  function setOnly(variables: object) {
    for (const name of names) delete process.env[name];
    Object.assign(process.env, variables);
  }
  beforeEach(() => setOnly({ HOME: path.join(folder(), 'home'), USERPROFILE: path.join(folder(), 'home') }));
  afterEach(() => setOnly(usual));
}
