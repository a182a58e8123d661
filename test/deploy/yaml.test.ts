import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect } from 'chai';
import { execa } from 'execa';
import { addressOf, readDestination } from '../../sim/api/destination';
import { failureOf, SECRET } from './support/failure';
import { useHome } from './support/workplace';

const TEXT = `servers:\n  pserver:\n    host: 127.0.0.1\n    username: me\n    password: ${SECRET}é\n`;
const ENTRY = {
  hostname: '127.0.0.1',
  protocol: 'http',
  port: 21025,
  email: 'me',
  password: `${SECRET}é`,
  branch: 'picket',
};

describe('.screeps.yaml', () => {
  let folder: string;
  beforeEach(() => (folder = mkdtempSync(path.join(tmpdir(), 'picket-yaml-'))));
  afterEach(() => rmSync(folder, { recursive: true }));
  useHome(() => folder);

  function write(name: string, content: string | Buffer) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  function read(content: string | Buffer, name = 'pserver') {
    write('.screeps.yaml', content);
    return readDestination(name, folder);
  }

  it('has a sample whose entries all read', async () => {
    const addresses = [];
    for (const name of ['main', 'season', 'pserver'])
      addresses.push(addressOf(await read(readFileSync('screeps.sample.yaml'), name)));
    expect(addresses).to.eql(['https://screeps.com:443', 'https://screeps.com:443/season', 'http://127.0.0.1:21025']);
  });

  for (const [form, content] of Object.entries({
    'nothing special': TEXT,
    'a byte order mark and CRLF': `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`,
    "other tools' fields and settings": `---\n${TEXT}    shard: shard3 # mine\nconfigs:\n  console:\n    lines: 9\n`,
    'fields that are shared': `base: &base\n  host: 127.0.0.1\n${TEXT.replace('host: 127.0.0.1', '<<: *base')}`,
    'a value with a tag': `${TEXT}    port: !!int 21025\n    secure: False\n`,
  })) {
    it(`reads the same entry with ${form}`, async () => expect(await read(content)).to.include(ENTRY));
  }

  it('keeps a password that looks like a number as it is written', async () =>
    expect(await read(TEXT.replace(`${SECRET}é`, '007.50'))).to.include({ password: '007.50' }));

  for (const name of ['.screeps.yml', 'home/.screeps.yaml', 'home/.config/screeps/config.yaml']) {
    it(`is found as ${name}`, async () => {
      write(name, TEXT);
      expect(await readDestination('pserver', folder)).to.include(ENTRY);
    });
  }

  it('is the file of SCREEPS_CONFIG, which has to be there', async () => {
    process.env.SCREEPS_CONFIG = path.join(folder, 'mine.yaml');
    expect(await failureOf(read(TEXT))).to.include('There is no file');
    write('mine.yaml', `${TEXT}    branch: mine\n`);
    expect(await read(TEXT)).to.include({ branch: 'mine' });
  });

  it('gives the entries that screeps.json lacks', async () => {
    write('screeps.json', JSON.stringify({ both: { ...ENTRY, branch: 'json' } }));
    expect(await read(TEXT.replace('pserver', 'both'), 'both')).to.include({ branch: 'json' });
    expect(await read(TEXT)).to.include(ENTRY);
    expect(await failureOf(read(TEXT, 'none'))).to.match(/Choose one of: both.\n.*Choose one of: pserver/);
  });

  for (const [fault, content, message] of [
    ['no host', TEXT.replace('host', 'machine'), '"host" must name the server'],
    ['a misspelt field', `${TEXT}    seasn: true`, 'no field "seasn" (the nearest is "season")'],
    ['a flag in other words', `${TEXT}    secure: yes`, '"secure" must be true or false'],
    [
      'a token in the clear',
      `${TEXT.replace('127.0.0.1', 'screeps.com')}    token: ${SECRET}`,
      '"secure" must be true',
    ],
    ['a field given twice', `${TEXT}    password: ${SECRET}`, 'DUPLICATE_KEY on line 6'],
    ['a password that needs quotes', TEXT.replace(SECRET, `${SECRET}: x`), 'on line 5'],
    ['a password that reads as an alias', TEXT.replace(SECRET, `*${SECRET}`), 'needs quotes'],
    ['a password that reads as a tag', TEXT.replace(SECRET, `!${SECRET}`), 'on line 5'],
    ['no servers', `host: ${SECRET}`, 'under "servers"'],
    ['an empty file', '', 'under "servers"'],
  ]) {
    it(`names the cause of ${fault}`, async () => expect(await failureOf(read(content))).to.include(message));
  }

  it('is ignored by git, as pulled worlds are', async () => {
    const names = ['.screeps.yaml', '.screeps.yml', 'main-100.world'];
    write('.gitignore', readFileSync('.gitignore'));
    await execa('git', ['init', folder]);
    const { stdout } = await execa('git', ['check-ignore', ...names, 'screeps.sample.yaml'], { cwd: folder });
    expect(stdout.split('\n')).to.eql(names);
  });
});
