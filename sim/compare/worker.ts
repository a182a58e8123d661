// Plays the games of a comparison, in a process of its own.
import { openRegion } from '../shard/region';
import { Books, difference, type Totals } from '../world/books';
import type { Modules } from '../world/modules';
import type { Player } from '../world/player';
import { World } from '../world/world';
import { STAGES, type StageName } from './stages';
import { REMOTE_TICKS, stampFortresses } from '../stamp/fortress';
import { finishAllSites, spreadAges } from '../stamp/staffing';
import { serveJobs } from '../workers/pool';

export interface Game {
  modules: Modules;
  stage: StageName;
  seed: number;
  /** In place of the stage's own. */
  ticks?: number;
  /** The file of the saved stage. */
  world?: string;
}

export interface Outcome {
  /** What was added in each measured tick, on average. */
  rates: Totals;
  errors: string[];
}

/** Half of what a limited account can save up, so that the bot has to keep to its limit from the start. */
const LOW_BUCKET = 5000;

interface Start {
  world: World;
  player: Player;
}

async function openSaved({ modules, seed, world: file }: Game): Promise<Start> {
  const world = await World.open({ file, seed });
  return { world, player: world.takeOver(modules) };
}

async function openStage({ modules, stage, seed }: Game): Promise<Start> {
  const { colonies, cpu, base } = STAGES[stage];
  const { world, homes } = await openRegion(seed, colonies);
  const player = world.join('Picket', modules, { cpu, gcl: colonies });
  const rooms = homes.map(home => player.settle(home, { spawnName: home }));
  if (base) {
    await stampFortresses(world, rooms, base.level, { ...base, ticks: REMOTE_TICKS });
    spreadAges(world, player);
    // A colony that has run for long has its remotes' roads, and paying for them in one short game would hide all else.
    world.watchers.push({ after: () => finishAllSites(world, rooms) });
  }
  if (colonies > 1) player.bucket = LOW_BUCKET;
  return { world, player };
}

async function play(game: Game): Promise<Outcome> {
  const { stage, ticks = STAGES[stage].ticks } = game;
  const { world, player } = await (stage === 'saved' ? openSaved(game) : openStage(game));
  const books = new Books(world, player);
  const before = books.read();
  await world.run(ticks);
  const added = Object.entries(difference(before, books.read()));
  return {
    rates: Object.fromEntries(added.map(([name, total]) => [name, total / ticks])) as Totals,
    errors: [...new Set(player.record.errors.map(({ text }) => text.split('\n')[0]))],
  };
}

await serveJobs(play);
