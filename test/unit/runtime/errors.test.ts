import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect } from 'chai';
import type * as Errors from '../../../src/runtime/errors';
import { cpu, printed, tick, useGame } from '../support/game';
import { addModuleFolder, load } from '../support/heap';

/** The bundle's second line comes from line 8 of the source, and its first from nowhere. */
const MAP = { version: 3, sources: ['src/colony/miner.ts'], names: [], mappings: ';AAOI' };

const stackOf = (message: string) => `TypeError: ${message}\n    at mine (main:2:5)\n    at loop (main:1:1)`;

const safely = <T>(where: string, work: () => T) => load<typeof Errors>('runtime/errors').safely(where, work);

function raise(thrown: unknown, where = 'W1N1') {
  return safely(where, () => {
    throw thrown;
  });
}

const fail = (message: string, where?: string) =>
  raise(Object.assign(new TypeError(message), { stack: stackOf(message) }), where);

describe('runtime/errors', () => {
  useGame();
  let folder: string;
  beforeEach(() => {
    folder = mkdtempSync(path.join(tmpdir(), 'picket-branch-'));
    addModuleFolder('runtime/source-map', folder);
  });
  afterEach(() => rmSync(folder, { recursive: true }));

  const uploadMap = (map: unknown = MAP) =>
    writeFileSync(path.join(folder, 'main.js.map.js'), `module.exports = ${JSON.stringify(map)};`);

  it('returns what the work returns, or nothing if it throws', () => {
    expect([fail('lost'), safely('W1N1', () => 5)]).to.deep.equal([undefined, 5]);
  });

  it('prints TypeScript files and lines, and leaves a position that the map does not know', () => {
    uploadMap();
    fail('lost');
    expect(printed).to.deep.equal([
      'W1N1: TypeError: lost\n    at mine (src/colony/miner.ts:8:5)\n    at loop (main:1:1)',
    ]);
  });

  for (const [situation, arrange] of Object.entries({
    'the bucket is low': () => {
      uploadMap();
      cpu.bucket = 0;
    },
    'the source map is missing': () => undefined,
    'the source map is broken': () => uploadMap('{'),
  })) {
    it(`prints the original error, once, when ${situation}`, () => {
      arrange();
      for (let time = 0; time < 3; time++, tick()) fail('lost');
      expect(printed).to.deep.equal([`W1N1: ${stackOf('lost')}`]);
    });
  }

  it('prints once for all the creeps that hit one fault, and again for another fault', () => {
    fail('lost', 'Ann');
    fail('lost', 'Bo');
    fail('late', 'Bo');
    expect(printed).to.deep.equal([`Ann: ${stackOf('lost')}`, `Bo: ${stackOf('late')}`]);
  });

  it("prints a lasting error again after a creep's lifetime", () => {
    fail('lost');
    tick(CREEP_LIFE_TIME - 1);
    fail('lost');
    expect(printed).to.have.length(1);
    tick();
    fail('lost');
    expect(printed).to.have.length(2);
  });

  it('prints what is thrown even if it is no Error', () => {
    raise('just text');
    raise(null);
    expect(printed).to.deep.equal(['W1N1: Error: just text', 'W1N1: Error: null']);
  });

  it('keeps HTML in a message as text', () => {
    fail('<img src=x>');
    expect(printed[0]).to.include('img src=x').and.not.match(/[<>]/);
  });
});
