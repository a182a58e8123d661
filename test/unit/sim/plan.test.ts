import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect } from 'chai';
import { execa } from 'execa';
import { type Input, siteFrom } from '../../../sim/plan/input';
import { lotOf } from '../../../sim/plan/site';
import { POSITIONS } from '../../../sim/world/terrain';
import { at } from '../support/drawn';
import { hallLot } from '../support/lots';

const LOT = hallLot();
LOT.terrain.set([2, 2], at(20, 20));
LOT.terrain[at(5, 5)] = 3;

const room = 'E12S34';
const DIGITS = LOT.terrain.join('');
const thing = (type: string, tile: number, more = {}) => ({ _id: `${tile}`, room, type, ...POSITIONS[tile], ...more });
const NATURE = [
  ...LOT.sources.map(tile => thing('source', tile)),
  thing('controller', LOT.controller, { user: 'me', level: 4 }),
  thing('mineral', LOT.mineral!),
];

describe('npm run plan', () => {
  let folder: string;
  before(() => (folder = mkdtempSync(path.join(tmpdir(), 'picket-plan-'))));
  after(() => rmSync(folder, { recursive: true }));

  function file(name: string, content: unknown) {
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    writeFileSync(path.join(folder, name), isRaw ? content : JSON.stringify(content));
    return path.join(folder, name);
  }

  async function read(terrain: unknown, objects: unknown = { ok: 1, objects: NATURE }, flags: Input = {}) {
    return lotOf(await siteFrom(undefined, { terrain: file('t', terrain), objects: file('o', objects), ...flags }));
  }

  const refusal = (reading: Promise<unknown>) => reading.then(String, (error: Error) => error.message);

  const rows = DIGITS.match(/.{50}/g)!;
  const listed = (type: string, bit: number) =>
    POSITIONS.filter((_at, tile) => LOT.terrain[tile] & bit).map(position => ({ room, ...position, type }));
  const FORMS = {
    'one line of digits': DIGITS,
    'rows of digits': `${rows.join('\n')}\n`,
    'rows saved on Windows': `\uFEFF${rows.join('\r\n')}\r\n\r\n`,
    "the API's encoded answer": { ok: 1, terrain: [{ _id: 'a', room, terrain: DIGITS, type: 'terrain' }] },
    "the API's list of tiles": { ok: 1, terrain: [...listed('wall', 1), ...listed('swamp', 2)] },
  };
  for (const [name, terrain] of Object.entries(FORMS))
    it(`reads terrain as ${name}`, async () => void expect(await read(terrain)).to.deep.equal(LOT));

  it("plans round the owner's structures and sites, and nobody else's", async () => {
    const objects = [
      ...NATURE,
      thing('spawn', at(15, 15), { user: 'me' }),
      thing('constructionSite', at(16, 15), { user: 'me', structureType: 'tower' }),
      thing('constructedWall', at(17, 15)),
      thing('extension', at(18, 15), { user: 'former' }),
      thing('creep', at(19, 15), { user: 'me' }),
    ];

    const [{ standing }, fresh] = [await read(DIGITS, { objects }), await read(DIGITS, { objects }, { fresh: true })];

    expect(standing.map(({ type }) => type)).to.deep.equal(['spawn', 'tower', 'constructedWall']);
    expect(fresh).to.deep.equal(LOT);
  });

  it('lets a flag replace what the file has of its type', async () => {
    const lot = await read(DIGITS, undefined, { source: [{ x: 20, y: 9 }] });
    expect(lot).to.deep.equal({ ...LOT, sources: [at(20, 9)] });
  });

  const BAD: [terrain: unknown, objects: unknown, message: RegExp][] = [
    [DIGITS.slice(1), undefined, /has 2499 digits/],
    [rows.with(2, `${rows[2].slice(1)}#`).join('\n'), undefined, /"#" on line 3/],
    ['', undefined, /has 0 digits/],
    [Buffer.from(`\uFEFF${DIGITS}`, 'utf16le'), undefined, /Save it as UTF-8/],
    ['{"terrain": [', undefined, /not valid JSON/],
    [{ error: 'invalid room' }, undefined, /refusal, "invalid room"/],
    [{ objects: NATURE }, undefined, /no "terrain" list/],
    [{ terrain: [{ x: 1, y: 50, type: 'wall' }] }, undefined, /y of entry 1/],
    [{ terrain: [{ room: 'W1N1', terrain: DIGITS }] }, undefined, /is E12S34, not W1N1/],
    [DIGITS, { objects: [...NATURE, thing('Source', at(20, 9))] }, /type of entry 5/],
    [DIGITS, { objects: NATURE.slice(0, 2) }, /has no controller.*--controller/],
    [DIGITS, { objects: NATURE.slice(2) }, /has no source/],
    [DIGITS, { objects: [...NATURE, NATURE[0]] }, /source at 12,9 is on a tile that is taken/],
    [DIGITS, { objects: [...NATURE, thing('spawn', at(2, 2))] }, /spawn at 2,2 is in a wall/],
  ];
  for (const [terrain, objects, message] of BAD)
    it(`refuses with ${message}`, async () => void expect(await refusal(read(terrain, objects))).to.match(message));

  it('draws a room from a file and flags, and installs no server', async () => {
    const [out, cache] = ['pictures/hall.svg', 'cache'].map(name => path.join(folder, name));
    const flags = '--source 12,9 --source 32,12 --controller 14,32 --mineral 32,31 --spawn 15,15'.split(' ');
    const args = ['sim/launch.js', 'plan', '--terrain', file('a&b.txt', DIGITS), ...flags, '--out', out];

    const { stdout } = await execa(process.execPath, args, { env: { XDG_CACHE_HOME: cache } });

    expect(stdout)
      .to.match(/^Missing +nothing$/m)
      .and.match(/^First spawn +15,15$/m);
    const texts = [...readFileSync(out, 'utf8').matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);
    expect(texts).to.include.members(['a&amp;b', 'Perimeter', 'Rampart']);
    expect(texts.filter(text => text === 'T')).to.have.length(6 + 1);
    expect(existsSync(cache)).to.equal(false);
  });
});
