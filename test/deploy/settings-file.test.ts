import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect } from 'chai';
import { execa } from 'execa';
import { readSettings } from '../../sim/deploy/settings-file';
import { failureOf } from './support/failure';

const SETTINGS = { allies: ['Ada', 'Zoë'], spendingCap: 5000, buy: true };
const TEXT = JSON.stringify(SETTINGS, null, 2);

describe('picket.json', () => {
  let file: string;
  beforeEach(() => (file = path.join(mkdtempSync(path.join(tmpdir(), 'picket-settings-')), 'picket.json')));
  afterEach(() => rmSync(path.dirname(file), { recursive: true }));

  function read(content: string | Buffer) {
    writeFileSync(file, content);
    return readSettings(file);
  }

  it('may be missing', async () => expect(await readSettings(file)).to.equal(undefined));

  it('has a sample that changes nothing', async () => {
    expect(await read(readFileSync('picket.sample.json'))).to.deep.equal({ allies: [], avoided: [] });
  });

  it('is ignored by git, and its sample is not', async () => {
    const project = path.dirname(file);
    writeFileSync(path.join(project, '.gitignore'), readFileSync('.gitignore'));
    await execa('git', ['init', project]);
    const { stdout } = await execa('git', ['check-ignore', 'picket.json', 'picket.sample.json'], { cwd: project });
    expect(stdout).to.equal('picket.json');
  });

  for (const [form, content] of Object.entries({
    'a byte order mark and CRLF': `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`,
    'comments and trailing commas': `// mine\n${TEXT.replace('"Zoë"', '"Zoë", /* "Bo" */').replace('true', 'true,')}`,
  })) {
    it(`is read with ${form}`, async () => expect(await read(content)).to.deep.equal(SETTINGS));
  }

  it('gives values as the console stores them', async () => {
    const typed = { allies: [' Ada ', 'Ada'], avoided: ['w07n4'], released: ['h', 'POWER'], overlays: ['Plan'] };
    const stored = { allies: ['Ada'], avoided: ['W7N4'], released: ['H', 'power'], overlays: ['plan'] };
    expect(await read(JSON.stringify(typed))).to.deep.equal(stored);
  });

  it('takes settings by room, and refuses one that is for the whole empire', async () => {
    expect(await read('{"rooms": {"w7n3": {"labs": false}}}')).to.deep.equal({ rooms: { W7N3: { labs: false } } });
    expect(await failureOf(read('{"rooms": {"W7N3": {"spendingCap": 1}}}'))).to.include('spendingCap');
  });

  it('names the file, and every fault with its line', async () => {
    const lines = [
      '{"alies": [],',
      '"buy": "yes",',
      '"avoided": ["x", "W1N1", "y"],',
      '"buy": true,',
      '"__proto__": 1}',
    ];
    const [heading, ...faults] = (await failureOf(read(lines.join('\r\n')))).split('\n');
    expect(heading).to.include(file);
    expect(faults.map(fault => fault.trim().replace(/( The nearest|, such as).*/, ''))).to.deep.equal([
      'line 1: There is no setting "alies".',
      'line 2: buy must be true or false, not "yes".',
      `line 3: "x" is not a room's name`,
      `line 3: "y" is not a room's name`,
      'line 4: "buy" is given twice. Keep one.',
      'line 5: There is no setting "__proto__".',
    ]);
  });

  for (const [fault, content, message] of [
    ['a list', '["Ada"]', 'must hold settings by name'],
    ['nothing', '', 'is not valid JSON'],
    ['two lost commas', '{"buy": true\n"sell": true\n"hub": true}', 'CommaExpected on line 2, CommaExpected on line 3'],
    ['another encoding', Buffer.from(TEXT, 'latin1'), 'Save it as UTF-8'],
    ['over 1 MiB', TEXT.padEnd(2 ** 20 + 1), 'over the limit of 1 MiB'],
  ] as const) {
    it(`is refused if it holds ${fault}`, async () =>
      expect(await failureOf(read(content)))
        .to.include(message)
        .and.include(file));
  }

  it('is refused if it is a broken link', async () => {
    symlinkSync(`${file}.moved`, file);
    expect(await failureOf(readSettings(file))).to.include(`There is no file ${file}`);
  });
});
