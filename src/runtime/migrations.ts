/** Everything that Picket stores: a version, and named sections that are each a table. */
export interface Stored {
  version: number;
  [section: string]: unknown;
}

export type Migration = (stored: Stored) => void;

/** Entry n turns format n + 1 into format n + 2. Add one for every change to a released format, and never edit one. */
export const MIGRATIONS: readonly Migration[] = [];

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
