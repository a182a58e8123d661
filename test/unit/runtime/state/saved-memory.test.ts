// The Memory of earlier releases, whole and damaged, against the shapes of all of the bot's tables.
import { expect } from 'chai';
import fc from 'fast-check';
import _ from 'lodash';
import * as v from 'valibot';
import type * as Journal from '../../../../src/runtime/journal';
import type { Stored } from '../../../../src/runtime/state/memory';
import { migrate, MIGRATIONS } from '../../../../src/runtime/state/migrations';
import { loadMemory, printed, replaceMemory, tickToSweep, useGame } from '../../support/game';
import { load } from '../../support/heap';
import { check } from '../../support/properties';
import { savedMemories } from '../../support/saved-memory';
import { tables, useAllTables } from '../../support/tables';

/** From `Memory.picket`: a table, one of its entries, or a field of that. */
type Path = string[];

const JUNK = [null, 'junk', 7, false, ['junk', null], { junk: [null] }];

const kindOf = (value: unknown) => (value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value);
const keysOf = (value: unknown) => (typeof value === 'object' && value !== null ? Object.keys(value) : []);
const valueAt = (stored: object, path: Path): unknown => _.get(stored, path);
const declarationOf = (name: string) =>
  tables()
    .declaredTables()
    .find(declared => declared.name === name)!;
const journal = () => load<typeof Journal>('runtime/journal').allEntries();

function pathsIn(stored: Stored): Path[] {
  const below = (path: Path) => keysOf(valueAt(stored, path)).map(key => [...path, key]);
  const sections = Object.keys(stored)
    .filter(name => name !== 'version')
    .map(name => [name]);
  const entries = sections.flatMap(below);
  return [...sections, ...entries, ...entries.flatMap(below)];
}

/** Each table, and one of each kind of entry and of field. A creep's role decides how it is migrated. */
function samplePathsIn(stored: Stored): Path[] {
  const kindAt = ([name, key, field]: Path) => {
    if (key === undefined) return name;
    const entry = valueAt(stored, [name, key]);
    return [name, kindOf(entry), _.get(entry as object, 'role'), name === 'cache' ? field === undefined : field].join();
  };
  return _.uniq(pathsIn(stored), kindAt);
}

function withJunk(stored: Stored, path: Path, junk: unknown): Stored {
  const copy = JSON.parse(JSON.stringify(stored)) as Stored;
  const parent = path.length > 1 ? valueAt(copy, path.slice(0, -1)) : copy;
  Object.assign(parent as object, { [path.at(-1)!]: junk });
  return copy;
}

/** The other tables are left out, which makes thousands of loads quick. */
const onlyTable = (stored: Stored, name: string): Stored => ({ version: stored.version, [name]: stored[name] });

function open(picket: Stored) {
  printed.length = 0;
  replaceMemory({ picket });
  loadMemory();
}

/** The keys of every entry of every declared table. */
function entriesIn(stored: Stored): Path[] {
  return tables()
    .declaredTables()
    .flatMap(({ name, isNested }) => {
      const outer = keysOf(stored[name]).map(key => [name, key]);
      return isNested ? outer.flatMap(path => keysOf(valueAt(stored, path)).map(key => [...path, key])) : outer;
    });
}

const misshapenIn = (stored: Stored) =>
  entriesIn(stored).filter(path => !v.is(declarationOf(path[0]).shape, valueAt(stored, path)));

/** A setting is checked when it is read, and nothing reads a field that the shape has no name for. */
function isChecked([name, key, field]: Path) {
  if (name === 'settings') return key === undefined;
  if (field === undefined) return true;
  const { shape } = declarationOf(name);
  return 'entries' in shape ? field in (shape.entries as object) : name !== 'roomSettings';
}

interface Case {
  path: Path;
  junk: unknown;
}

const casesFor = (stored: Stored): Case[] => samplePathsIn(stored).flatMap(path => JUNK.map(junk => ({ path, junk })));

/** The cases for which `faultOf` throws or has something to say, in words. */
function faultsAmong(cases: Case[], faultOf: (each: Case) => string | undefined) {
  return cases.flatMap(each => {
    const fault: unknown = _.attempt(() => faultOf(each));
    return fault ? [`${each.path.join('.')} = ${JSON.stringify(each.junk)}: ${String(fault)}`] : [];
  });
}

describe('runtime/state: saved Memory', () => {
  useGame();
  useAllTables();

  for (const [title, saved] of Object.entries(savedMemories()))
    describe(title, () => {
      let migrated: Stored;
      beforeEach(() => void (migrated = JSON.parse(JSON.stringify(migrate(saved, MIGRATIONS))) as Stored));

      /** Junk of another type than what stood there, wherever a shape has a say. */
      const misfits = () =>
        casesFor(migrated).filter(
          ({ path, junk }) => isChecked(path) && kindOf(junk) !== kindOf(valueAt(migrated, path)),
        );

      function faultOfDropping({ path, junk }: Case) {
        const whole = onlyTable(migrated, path[0]);
        const damaged = path.slice(0, declarationOf(path[0]).isNested ? 3 : 2);
        const others = entriesIn(whole).filter(entry => damaged.some((key, i) => entry[i] !== key));
        open(withJunk(whole, path, junk));
        if (valueAt(Memory.picket, damaged) !== undefined) return 'it is kept';
        const left = entriesIn(Memory.picket).filter(([name]) => name !== 'journal');
        return left.join() === others.join() ? undefined : 'other entries are lost';
      }

      it('loses no entry to the check of shapes', () => {
        open(saved);
        expect(printed).to.eql([]);
        const opened = JSON.parse(JSON.stringify(Memory.picket)) as Stored;
        for (const path of entriesIn(migrated))
          expect(valueAt(opened, path), path.join('.')).to.eql(valueAt(migrated, path));
        for (const name of ['creeps', 'intel', 'plans', 'claims', 'orders', 'squads', 'ledger', 'cache'])
          expect(Memory.picket[name], name).to.have.all.keys(keysOf(saved[name]));
      });

      it('has only tables that are declared, once it is migrated', () => {
        expect(Object.keys(migrated).filter(name => !declarationOf(name))).to.eql(['version']);
      });

      it('loses junk in a table, an entry or a field, and nothing else', () => {
        expect(misfits()).to.have.length.above(500);
        expect(faultsAmong(misfits(), faultOfDropping)).to.eql([]);
      });

      it('has a line in the journal for whatever junk is dropped', () => {
        const faults = faultsAmong(misfits(), ({ path, junk }) => {
          open(withJunk(onlyTable(migrated, path[0]), path, junk));
          const isDropped = valueAt(Memory.picket, path) === undefined;
          const lines = journal().filter(({ text }) => text.startsWith('Damaged') && text.includes(path[0]));
          return isDropped && lines.length !== 1 ? `${lines.length} lines` : undefined;
        });
        expect(faults).to.eql([]);
      });

      it('is migrated with junk in any table, entry or field', () => {
        const faults = faultsAmong(casesFor(saved), ({ path, junk }) => {
          open(withJunk(onlyTable(saved, path[0]), path, junk));
          return misshapenIn(Memory.picket).join();
        });
        expect(faults).to.eql([]);
      });

      it('is loaded and swept without an error, with any JSON at any of those places', () => {
        check(
          fc.property(fc.constantFrom(...samplePathsIn(migrated)), fc.jsonValue({ maxDepth: 2 }), (path, junk) => {
            open(withJunk(migrated, path, junk));
            expect(misshapenIn(Memory.picket)).to.eql([]);
            tickToSweep();
            expect(journal().filter(({ kind }) => kind === 'error')).to.eql([]);
          }),
        );
      });
    });
});
