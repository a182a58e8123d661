// What a long run's replay costs: to record, to store, to open and to seek in.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { formatCount, printTable } from '../command-line/format';
import { launchBrowser } from '../replay/browser';
import { Recorder } from '../replay/recorder';
import { replayWriter } from '../replay/write';
import type { Modules } from '../world/modules';
import { World } from '../world/world';

const HOME = 'W7N3';

const SEEKS = 40;

/** A jump of this share of the run visits all of it evenly, and never the same part twice in a row. */
const JUMP = 0.618;

/** The run is saved this many times, and a stretch from each is played with and without the recorder. */
const SAMPLES = 4;
const WARMING_TICKS = 100;
const TURNS = 40;

/** A prime, so that the bot's periodic work falls on both kinds of turn alike. */
const TURN_TICKS = 23;

const EVERYTHING = { asksForReasons: true, asksForOverlays: true };

async function openWorld(modules: Modules, file?: string): Promise<World> {
  const world = await World.open({ file, realClock: true });
  const player = world.join('Picket', modules, { cpu: 100 });
  if (!file) player.settle(HOME);
  return world;
}

/** Plays on from a save with the recorder on and off by turns, so that the machine's changing speed cancels out. */
async function timeByTurns(
  modules: Modules,
  saved: string,
  times: Record<'plain' | 'recorded', number>,
): Promise<void> {
  const world = await openWorld(modules, saved);
  new Recorder(world, EVERYTHING);
  await world.run(WARMING_TICKS);
  const recording = world.watchers.splice(0);
  for (let turn = 0; turn < TURNS; turn++) {
    const kind = turn % 2 === 1 ? 'recorded' : 'plain';
    world.watchers.length = 0;
    if (kind === 'recorded') world.watchers.push(...recording);
    const start = performance.now();
    await world.run(TURN_TICKS);
    times[kind] += performance.now() - start;
  }
}

/** Writes the replay. Returns the share by which recording slows play. */
async function record(modules: Modules, ticks: number, file: string): Promise<number> {
  const folder = mkdtempSync(path.join(tmpdir(), 'picket-replay-'));
  const saves = Array.from({ length: SAMPLES }, (_, sample) => path.join(folder, `${sample}.world`));
  try {
    const world = await openWorld(modules);
    const recorder = new Recorder(world, EVERYTHING);
    for (const [sample, saved] of saves.entries()) {
      await world.run(Math.ceil((ticks * (sample + 1)) / SAMPLES) - recorder.ticksPlayed);
      world.save(saved);
    }
    const writeReplay = await replayWriter();
    writeReplay(recorder.toReplay(`${formatCount(ticks)} ticks in ${HOME}`), file);
    const times = { plain: 0, recorded: 0 };
    for (const saved of saves) await timeByTurns(modules, saved, times);
    return times.recorded / times.plain - 1;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** From the change of the address until the tick has been drawn. The selection's story is read too. */
const timeSeek = (page: Page, tick: number): Promise<number> =>
  page.evaluate(`(async () => {
    const start = performance.now();
    location.hash = 'tick=${tick}&selected=0';
    do await new Promise(requestAnimationFrame);
    while (!document.getElementById('tick').textContent.startsWith('Tick ${formatCount(tick)} '));
    return performance.now() - start;
  })()`);

export async function benchReplay(modules: Modules, ticks: number, file: string): Promise<boolean> {
  const browser = await launchBrowser();
  try {
    const slowdown = await record(modules, ticks, file);
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, offline: true });
    await page.goto(pathToFileURL(file).href);
    await page.getByText('Tick 0 of').waitFor();
    const opening = await page.evaluate<number>('performance.now()');
    const seeks: number[] = [];
    for (let seek = 1; seek <= SEEKS; seek++) {
      const share = (seek * JUMP) % 1;
      seeks.push(await timeSeek(page, Math.ceil(share * ticks)));
    }
    seeks.sort((a, b) => a - b);
    printTable([
      ['Figure', `${formatCount(ticks)} ticks`],
      ['Size, MB', (statSync(file).size / 1e6).toFixed(1)],
      ['Play is slower by, %', (100 * slowdown).toFixed(1)],
      ['Opening, ms', opening.toFixed(0)],
      ['Median seek, ms', seeks[SEEKS / 2].toFixed(0)],
      ['Slowest seek, ms', seeks[SEEKS - 1].toFixed(0)],
    ]);
    return true;
  } finally {
    await browser.close();
  }
}
