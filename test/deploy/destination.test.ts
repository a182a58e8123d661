import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect } from 'chai';
import { execa } from 'execa';
import { addressOf, readDestination } from '../../sim/api/destination';
import { failureOf, SECRET } from './support/failure';
import { useHome } from './support/workplace';

const ENTRY = {
  email: 'me',
  password: `${SECRET}é`,
  protocol: 'http',
  hostname: '127.0.0.1',
  port: 21025,
  path: '/',
  branch: 'main',
};
const TEXT = JSON.stringify({ pserver: ENTRY }, null, 2);

describe('screeps.json', () => {
  let folder: string;
  beforeEach(() => (folder = mkdtempSync(path.join(tmpdir(), 'picket-config-'))));
  afterEach(() => rmSync(folder, { recursive: true }));
  useHome(() => folder);

  function read(content: string | Buffer, name = 'pserver') {
    writeFileSync(path.join(folder, 'screeps.json'), content);
    return readDestination(name, folder);
  }
  const readEntry = (changes: object) => read(JSON.stringify({ pserver: { ...ENTRY, ...changes } }));

  it("reads every entry of the sample, which has the starter kit's form", async () => {
    const sample = readFileSync(new URL('../../screeps.sample.json', import.meta.url));
    const addresses = [];
    for (const name of ['main', 'sim', 'season', 'pserver']) addresses.push(addressOf(await read(sample, name)));
    expect(addresses).to.deep.equal([
      'https://screeps.com:443',
      'https://screeps.com:443',
      'https://screeps.com:443/season',
      'http://127.0.0.1:21025',
    ]);
  });

  for (const [form, content] of Object.entries({
    'a byte order mark and CRLF': `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`,
    'a comment and a trailing comma': `// mine\n${TEXT.replace('"main"', '"main",')}`,
    'a port in quotes': TEXT.replace('21025', '"21025"'),
    'another entry left unfinished': JSON.stringify({ other: {}, pserver: ENTRY }),
    'a note beside the entries': JSON.stringify({ note: 'mine', pserver: ENTRY }),
  })) {
    it(`reads the same entry with ${form}`, async () => expect(await read(content)).to.deep.equal(ENTRY));
  }

  for (const [changes, address] of [
    [{ protocol: 'http', port: undefined }, 'http://127.0.0.1:80'],
    [{ protocol: 'https', port: undefined }, 'https://127.0.0.1:443'],
    [{ protocol: undefined, port: undefined }, 'https://127.0.0.1:443'],
    [{ protocol: 'http', port: 443 }, 'http://127.0.0.1:443'],
    [{ path: undefined, season: true }, 'http://127.0.0.1:21025/season'],
    [{ path: undefined, ptr: true, season: false }, 'http://127.0.0.1:21025/ptr'],
    [{ path: 'season/', season: true }, 'http://127.0.0.1:21025/season'],
    [{ season: false, ptr: false }, 'http://127.0.0.1:21025'],
  ] as const) {
    it(`takes ${JSON.stringify(changes)} for ${address}`, async () =>
      expect(addressOf(await readEntry(changes))).to.equal(address));
  }

  it('points to the sample when there is no file', async () => {
    expect(await failureOf(readDestination('main', path.join(folder, 'none')))).to.include('Copy screeps.sample.json');
  });

  it('gives the line of bad JSON without quoting it', async () => {
    expect(await failureOf(read(TEXT.replace(`"${SECRET}é"`, SECRET)))).to.match(/not valid JSON.*line 4/);
  });

  it('refuses another encoding, which would garble the password', async () => {
    expect(await failureOf(read(Buffer.from(TEXT, 'latin1')))).to.include('Save it as UTF-8');
    expect(await failureOf(read(Buffer.from(`\uFEFF${TEXT}`, 'utf16le')))).to.include('Save it as UTF-8');
  });

  it('reads a file of 1 MiB, and refuses more', async () => {
    const full = TEXT + ' '.repeat(2 ** 20 - Buffer.byteLength(TEXT));
    expect(await read(full)).to.deep.equal(ENTRY);
    expect(await failureOf(read(`${full} `))).to.include('screeps.json is over the limit of 1 MiB');
  });

  it('asks for named entries when the file is one bare entry', async () => {
    expect(await failureOf(read(JSON.stringify(ENTRY)))).to.include('must hold named entries');
  });

  it('lists the entries when the name is unknown', async () => {
    expect(await failureOf(read(TEXT, 'toString'))).to.include('no entry "toString". Choose one of: pserver.');
  });

  for (const [fault, changes, message] of [
    ['no hostname', { hostname: undefined }, '"hostname" must name the server'],
    ['a URL for a hostname', { hostname: `http://me:${SECRET}@127.0.0.1` }, '"hostname" must be a bare name'],
    ['no branch', { branch: undefined }, '"branch" must name a branch'],
    ['an empty branch', { branch: '' }, '"branch" must be a name'],
    ['a port out of range', { port: 70000 }, '"port" must be a number from 1 to 65535'],
    ['no password', { password: undefined }, 'both "email" and "password"'],
    ['a broken token', { token: `${SECRET}\nx` }, '"token" must be the token'],
    ['a password for the shard', { hostname: 'screeps.com', protocol: 'https' }, 'make a token'],
    ['a token in the clear for the shard', { hostname: 'screeps.com', token: SECRET }, 'must be "https"'],
    ['a field in the wrong case', { Path: '/season' }, 'no field "Path" (the nearest is "path")'],
    ['a misspelt field', { seasn: true }, 'no field "seasn" (the nearest is "season")'],
    ["another tool's field", { hostname: undefined, host: 'x' }, 'no field "host" (the nearest is "hostname")'],
    ['a url, which screeps-api would take for the address', { url: SECRET }, 'no field "url"'],
    ['a season in quotes', { season: 'true' }, '"season" must be true or false'],
    ['both season and ptr', { path: undefined, season: true, ptr: true }, 'are both true'],
    ["a season with the main world's path", { season: true }, '"season": true contradicts "path": "/"'],
    ["no season with the season's path", { season: false, path: '/season' }, '"season": false contradicts'],
    ['"auto" outside git', { branch: 'auto' }, 'needs a git checkout'],
  ] as const) {
    it(`names the cause of ${fault}`, async () => expect(await failureOf(readEntry(changes))).to.include(message));
  }

  for (const [fault, content, message] of [
    ['a field given twice', TEXT.replace('"path"', '"path": "/season",\n"path"'), /"path" on line 9 .* twice/],
    ['an entry given twice', TEXT.replace('{', '{ "pserver": {},'), /"pserver" on line 2 .* twice/],
    ['a field outside the entries', TEXT.replace('{', '{ "season": true,'), /"season" on line 1 .* outside/],
  ] as const) {
    it(`refuses ${fault}`, async () => expect(await failureOf(read(content))).to.match(message));
  }

  it('takes the git branch for "auto"', async () => {
    await execa('git', ['init', '--initial-branch', 'towers', folder]);
    expect(await readEntry({ branch: 'auto' })).to.include({ branch: 'towers' });
  });
});
