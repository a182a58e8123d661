// The long run: from one spawn, with a rival nearby, raids, and global resets.
import { copyFileSync, existsSync } from 'node:fs';
import _ from 'lodash';
import { z } from 'zod';
import { printTable } from '../command-line/format';
import type { Modules } from '../world/modules';
import type { Player } from '../world/player';
import { World } from '../world/world';
import { StallWatch } from './stall-watch';

const ACCOUNT = { cpu: 100, gcl: 3 };
const HOME = 'W7N3';

/** The rival's room, two rooms from home. The rival has a free account. */
const RIVAL_HOME = 'W7N1';

/** Ticks between global resets. They are frequent, so that state kept only on the heap is lost many times. */
const RESET_PERIOD = 1000;
const ROW_PERIOD = 5000;

/** Memory has levelled off if the last third of the run adds no more than this to it. */
const MEMORY_GROWTH = 1.25;

const HEADINGS = ['Tick', 'Levels', 'Creeps', 'Points', 'CPU', 'Lowest bucket', 'Memory, KB', 'Errors'];

/** What has been measured so far. It is kept in the world, so that one file holds all that a run needs to go on. */
const Progress = z.object({
  /** One for each stretch between two global resets. */
  legs: z.array(z.object({ tick: z.number(), cpu: z.number(), bucket: z.number(), memory: z.number() })),
  rows: z.array(z.array(z.string())),
  points: z.number(),
  errors: z.array(z.string()),
  /** By creep or room. */
  stalls: z.record(z.string(), z.string()),
});
type Progress = z.infer<typeof Progress>;

const PROGRESS_KEY = 'endurance';

function progressIn(world: World, file: string): Progress {
  const json = world.engine.storage.get(PROGRESS_KEY) as string | undefined;
  const { data } = Progress.safeParse(JSON.parse(json ?? 'null'));
  if (!data) throw new Error(`${file} is a saved world, but not from this benchmark. Give another --world.`);
  return data;
}

/** One row of the table. Its CPU and bucket figures cover the ticks since the row before. */
function rowFor(player: Player, { legs, points, errors }: Progress): string[] {
  const { tick, memory } = legs[legs.length - 1];
  const from = Math.floor((tick - 1) / ROW_PERIOD) * ROW_PERIOD;
  const recent = legs.filter(leg => leg.tick > from);
  const levels = player.find({ type: 'controller' }).map(({ level }) => level);
  return [
    tick,
    levels.sort().reverse().join(' '),
    player.find({ type: 'creep' }).length,
    points,
    (_.sum(recent, 'cpu') / (tick - from)).toFixed(1),
    Math.min(...recent.map(({ bucket }) => bucket)),
    Math.round(memory / 1000),
    errors.length,
  ].map(String);
}

/** Plays up to a tick, and adds what happened to the progress. */
async function playLeg(world: World, player: Player, progress: Progress, tick: number): Promise<void> {
  const { cpu, counters, errors } = player.record;
  const pointsBefore = counters.energyControl;
  await world.run(tick - (progress.legs.at(-1)?.tick ?? 0));
  const samples = cpu.splice(0);
  progress.legs.push({
    tick,
    cpu: _.sum(samples, ({ logic, intents }) => logic + intents),
    bucket: Math.min(player.bucket, ...samples.map(({ bucket }) => bucket)),
    memory: player.rawMemory.length,
  });
  progress.points += counters.energyControl - pointsBefore;
  progress.errors.push(...errors.splice(0).map(error => `Tick ${error.tick}: ${error.text}`));
  if (tick % ROW_PERIOD === 0) progress.rows.push(rowFor(player, progress));
}

const incidentsIn = ({ stalls, errors }: Progress): string[] => [...Object.values(stalls), ...errors];

/** A run with the real clock cannot be repeated, so the last game that was saved before its first fault is kept. */
function reportFirst(incident: string, file: string | undefined): void {
  console.error(incident);
  if (file === undefined || !existsSync(file)) return;
  const kept = `${file}.before-fault`;
  copyFileSync(file, kept);
  console.error(`The game before that is saved in ${kept}`);
}

function faultsIn(progress: Progress): string[] {
  const { legs } = progress;
  const sizes = legs.map(({ memory }) => memory);
  const early = Math.max(...sizes.slice(0, Math.ceil((sizes.length * 2) / 3)));
  const faults = incidentsIn(progress);
  if (sizes.some(size => size > early * MEMORY_GROWTH)) faults.push('Memory is still growing');
  if (legs.some(({ bucket }) => bucket <= 0)) faults.push('The bucket was empty');
  return faults;
}

interface Game {
  world: World;
  player: Player;
  rival: Player;
  progress: Progress;
}

const WORLD_OPTIONS = { realClock: true, largeHeaps: true };

async function newGame(modules: Modules): Promise<Game> {
  const world = await World.open(WORLD_OPTIONS);
  const player = world.join('Picket', modules, ACCOUNT);
  const rival = world.join('Rival', modules);
  player.settle(HOME);
  rival.settle(RIVAL_HOME);
  return { world, player, rival, progress: { legs: [], rows: [], points: 0, errors: [], stalls: {} } };
}

async function openGame(modules: Modules, file: string | undefined): Promise<Game> {
  if (file === undefined || !existsSync(file)) return newGame(modules);
  const world = await World.open({ ...WORLD_OPTIONS, file });
  const progress = progressIn(world, file);
  const player = world.join('Picket', modules, { cpu: ACCOUNT.cpu });
  const rival = world.join('Rival', modules);
  return { world, player, rival, progress };
}

/**
 * Returns whether nothing was stuck, starved or thrown, Memory levelled off, and the bucket held. The game is saved in
 * `file` at each global reset, and is taken up from there if the file exists.
 */
export async function benchEndurance(modules: Modules, ticks: number, file?: string): Promise<boolean> {
  const { world, player, rival, progress } = await openGame(modules, file);
  const { stuck, starved } = new StallWatch(world, player);
  let tick = progress.legs.at(-1)?.tick ?? 0;
  while (tick < ticks) {
    tick = Math.min(ticks, (Math.floor(tick / RESET_PERIOD) + 1) * RESET_PERIOD);
    const wasSound = incidentsIn(progress).length === 0;
    await playLeg(world, player, progress, tick);
    Object.assign(progress.stalls, Object.fromEntries([...stuck, ...starved]));
    if (wasSound && incidentsIn(progress).length > 0) reportFirst(incidentsIn(progress)[0], file);
    player.resetGlobal();
    rival.resetGlobal();
    world.engine.storage.set(PROGRESS_KEY, JSON.stringify(progress));
    if (file !== undefined) world.save(file);
    console.error(`Tick ${tick}`);
  }
  const rows = [HEADINGS, ...progress.rows];
  if (tick % ROW_PERIOD !== 0) rows.push(rowFor(player, progress));
  printTable(rows);
  const faults = faultsIn(progress);
  if (faults.length > 0) console.log(faults.join('\n'));
  else console.log('No creep was stuck, and no colony starved.');
  return faults.length === 0;
}
