import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { execa } from 'execa';
import { type Browser, type Page, chromium } from 'playwright-core';
import which from 'which';
import { Recorder } from '../../../sim/replay/recorder';
import { replayWriter } from '../../../sim/replay/write';
import type { RoomObject } from '../../../sim/engine/objects';
import { colonyWithRemote, REMOTE } from '../support/neighbourhood';
import { scratchPath } from '../support/scratch';
import { script } from '../support/scripts';

const HTML = '</script><img src=x onerror="document.title=1">';
const BROWSER =
  process.env.PICKET_BROWSER ??
  ['chromium', 'google-chrome'].map(name => which.sync(name, { nothrow: true })).find(Boolean);

/** Longer than a chunk of the replay. */
const TICKS = 230;
const RAID_TICK = 210;

(BROWSER ? describe : describe.skip)('the replay page, in Chromium (set PICKET_BROWSER if it is not on PATH)', () => {
  const file = scratchPath('replay.html');
  const creepsAt = new Map<number, RoomObject[]>();
  let browser: Browser;
  let page: Page;
  let faults: string[];
  let consoleLines: string[];

  const showsTick = (tick: number) => page.getByText(`Tick ${tick} of`).waitFor();
  const goTo = (tick: number) => page.fill('#scrubber', String(tick)).then(() => showsTick(tick));
  const picture = () => page.locator('#view').screenshot();
  const tickShown = async () => Number(await page.inputValue('#scrubber'));

  async function clickOn({ x, y }: { x: number; y: number }, text: string) {
    const { width } = (await page.locator('#view').boundingBox())!;
    await page.click('#view', { position: { x: ((x + 0.5) * width) / 50, y: ((y + 0.5) * width) / 50 } });
    await page.locator('#details').getByText(text).first().waitFor();
    return page.innerText('#details');
  }

  before(async () => {
    const colony = await colonyWithRemote();
    const { world, room } = colony;
    const recorder = new Recorder(world, true);
    const rival = world.join(
      HTML,
      script(
        `for (const creep of _.values(Game.creeps)) creep.attack(creep.pos.findClosestByRange(FIND_HOSTILE_CREEPS)); throw new Error('<b>bold</b>')`,
      ),
    );
    world.update(room.controller, { safeMode: null, sign: { user: rival.id, text: HTML, time: 1, datetime: 1 } });
    colony.remote.addCreep(['move'], colony.nearSource, { user: colony.player.id });
    for (let tick = 1; tick <= TICKS; tick++) {
      if (tick === 100) room.setLevel(4);
      if (tick === RAID_TICK) {
        const miner = colony.own('creep').find(({ name }) => name?.startsWith('miner'))!;
        world.update(miner, { fatigue: 10 });
        const beside = colony.freeTiles().find(({ x, y }) => Math.abs(x - miner.x) <= 1 && Math.abs(y - miner.y) <= 1)!;
        room.addCreep([['attack', 30]], beside, { user: rival.id, name: HTML });
      }
      await world.step();
      creepsAt.set(tick, room.find({ type: 'creep', spawning: false }));
    }
    consoleLines = [await colony.player.console('bot.status()'), ...colony.player.record.log.map(({ text }) => text)];
    (await replayWriter())({ ...recorder.toReplay(HTML), lastTick: TICKS }, file);
    browser = await chromium.launch({
      executablePath: BROWSER!,
      args: ['--disable-background-networking', '--disable-component-update'],
    });
  });

  beforeEach(async () => {
    faults = [];
    page = await browser.newPage({ viewport: { width: 1200, height: 900 }, offline: true });
    page.setDefaultTimeout(20_000);
    page.on('pageerror', error => faults.push(error.message));
    page.on('console', message => faults.push(message.text()));
    page.on('request', request => request.url().startsWith('file:') || faults.push(request.url()));
    await page.goto(pathToFileURL(file).href);
    await showsTick(0);
  });

  afterEach(async () => {
    await page.close();
    expect(faults).to.eql([]);
  });

  after(() => browser.close());

  it('shows each creep where the engine had it, with its job, going forwards and back', async () => {
    for (const tick of [205, 60, 199, 200]) {
      const creep = creepsAt.get(tick)!.at(-1)!;
      await goTo(tick);
      await page.selectOption('#objects', '');

      expect(await clickOn(creep, creep.name!))
        .to.include(`${creep.x},${creep.y}`)
        .and.match(/Job\s+(miner|hauler|scout|builder|upgrader)/);
    }
  });

  it('plays, pauses and steps by keyboard', async () => {
    await page.keyboard.press('Shift+ArrowRight');
    await page.keyboard.press('ArrowLeft');
    await showsTick(99);

    await page.keyboard.press('Space');
    await page.waitForFunction(`document.getElementById('scrubber').value > 99`);
    await page.keyboard.press('Space');
    await page.getByRole('button', { name: 'Play', exact: true }).waitFor();

    expect(await tickShown()).to.be.within(100, TICKS);
  });

  it('jumps to levels, raids, deaths and errors', async () => {
    await page.selectOption('#room', REMOTE);
    for (const [kind, tick] of [
      ['level', 100],
      ['raid', RAID_TICK],
      ['death', RAID_TICK],
      ['error', RAID_TICK],
    ] as const) {
      await goTo(1);
      await page.locator(`#events .${kind}`).first().press('Enter');
      await showsTick(tick);
    }
    expect(await page.inputValue('#room')).to.equal('W7N3');
  });

  it("switches the bot's overlays", async () => {
    await goTo(TICKS - 2);
    const bare = await picture();
    for (const name of ['plan', 'danger', 'dashboard']) {
      await page.getByLabel(name).check();
      await goTo(TICKS - 1).then(() => goTo(TICKS - 2));
      expect((await picture()).equals(bare), name).to.equal(false);
      await page.getByLabel(name).uncheck();
    }
    await goTo(TICKS - 1).then(() => goTo(TICKS - 2));
    expect((await picture()).equals(bare)).to.equal(true);
  });

  it('has four plots, and fits a narrow window', async () => {
    await page.setViewportSize({ width: 360, height: 640 });

    expect(await page.locator('.u-title').allInnerTexts()).to.eql([
      'Control points',
      'CPU a tick',
      'Bucket',
      'Ledger, energy a tick',
    ]);
    await page.waitForFunction('document.documentElement.scrollWidth <= 360');
    expect((await page.locator('#view').boundingBox())!.width).to.be.above(320);
  });

  it("keeps other players' HTML as text, as the console does", async () => {
    await goTo(RAID_TICK);
    const raider = creepsAt.get(RAID_TICK)!.find(({ name }) => name === HTML)!;

    expect(await clickOn(raider, 'creep')).to.include(`creep ${HTML}`);
    await page.selectOption('#objects', {
      label: (await page.locator('#objects option', { hasText: 'controller' }).innerText()).trim(),
    });
    await page.getByText(`signed: ${HTML}`).waitFor();

    expect(await page.title()).to.equal(HTML);
    expect(await page.locator('img, b').count()).to.equal(0);
    expect(consoleLines.join()).to.include('‹img').and.not.include('<').and.not.include('&lt;');
  });
});

describe('an engine test that fails', () => {
  it('leaves a replay', async () => {
    const [test, world, hooks] = [
      scratchPath('failing.test.mjs'),
      'sim/world/world.ts',
      'test/engine/support/replays.ts',
    ].map(name => path.resolve(name));
    writeFileSync(
      test,
      `import { World } from '${pathToFileURL(world).href}'; it('goes wrong', async () => (await World.open()).runUntil(() => false, 3));`,
    );
    const mocha = [
      path.resolve('node_modules/mocha/bin/mocha.js'),
      '--no-config',
      '--timeout=100000',
      '--require',
      hooks,
      test,
    ];

    await execa(process.execPath, ['--no-node-snapshot', '--import', import.meta.resolve('tsx'), ...mocha], {
      cwd: path.dirname(test),
      reject: false,
    });

    expect(existsSync(scratchPath('replays/goes-wrong.html'))).to.equal(true);
    expect(readFileSync(scratchPath('replays/goes-wrong.html'), 'utf8')).to.include('"lastTick":3');
  });
});
