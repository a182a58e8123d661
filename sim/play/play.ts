import { mkdirSync, closeSync, openSync } from 'node:fs';
import path from 'node:path';
import { INTERRUPTED, listenForInterrupt } from '../interrupt';
import { Recorder } from '../replay/recorder';
import { replayWriter } from '../replay/write';
import type { Modules } from '../world/modules';
import type { Player } from '../world/player';
import type { Room } from '../world/room';
import { World } from '../world/world';
import { Progress } from './progress';
import { checkRoom, roomNextDoor } from './rooms';
import { SCENARIOS, type Stage } from './scenarios';
import { formatCount, summarize } from './summary';

export interface PlayOptions {
  scenario: string;
  room: string;
  ticks?: number;
  cpu: number;
  log?: boolean;
  rival?: Modules;
  replay: string;
}

interface Contender {
  player: Player;
  room: Room;
}

/** Thrown through a scenario to end it. */
class Curtain extends Error {}

/** A long run must not end in a replay that has nowhere to go. */
function checkWritable(file: string): void {
  try {
    mkdirSync(path.dirname(file), { recursive: true });
    closeSync(openSync(file, 'a'));
  } catch (cause) {
    throw new Error(`The replay cannot be written to ${file} (${(cause as NodeJS.ErrnoException).code}).`, { cause });
  }
}

function standing({ player, room }: Contender): string {
  const points = formatCount(player.record.counters.energyControl);
  return `RCL ${room.level}, ${player.find({ type: 'creep' }).length} creeps, ${points} control points`;
}

/** Returns what reports on each tick. */
function commentator(contenders: readonly Contender[], progress: Progress, log: boolean): (tick: number) => void {
  const levels = contenders.map(({ room }) => room.level);
  const { record } = contenders[0].player;
  let logged = 0;
  return tick => {
    if (log) for (const { text } of record.log.slice(logged)) progress.say(`[${tick}] ${text}`);
    logged = record.log.length;
    contenders.forEach(({ player, room }, i) => {
      if (room.level > levels[i])
        progress.say(`${i > 0 ? `${player.id}: ` : ''}RCL ${room.level} at tick ${formatCount(tick)}`);
      levels[i] = room.level;
    });
    progress.update(tick, () => standing(contenders[0]));
  };
}

async function perform(stage: Stage, scenario: string): Promise<void> {
  try {
    await SCENARIOS[scenario].direct?.(stage);
    await stage.world.run(Infinity);
  } catch (error) {
    if (!(error instanceof Curtain)) throw error;
  } finally {
    stage.world.watchers.length = 0;
  }
}

async function report(contenders: readonly Contender[], run: { cpu: number; firstTick: number }): Promise<void> {
  for (const { player, room } of contenders)
    console.log(`\n${contenders.length > 1 ? `${player.id}, in ${room.name}\n` : ''}${summarize(player, room, run)}`);
  // Another bot has no ledger, and a script that is cut short gives no answer.
  const ledger = await contenders[0].player.console(`global.bot && bot.ledger ? bot.ledger() : '-'`).catch(() => '-');
  if (ledger !== '-') console.log(`\n${ledger}`);
}

/** Plays a scenario, prints how the bot does, and writes the replay. Returns whether the bot ran without an error. */
export async function play(modules: Modules, options: PlayOptions): Promise<boolean> {
  const { scenario, room: name, cpu, rival, replay, ticks = SCENARIOS[scenario].ticks } = options;
  // First, because Ctrl-C also ends the bundler's process.
  const writeReplay = await replayWriter();
  const world = await World.open();
  checkRoom(world, name);
  const settle = (id: string, code: Modules, where: string): Contender => {
    const player = world.join(id, code, { cpu, gcl: SCENARIOS[scenario].gcl });
    return { player, room: player.settle(where) };
  };
  const own = settle('Picket', modules, name);
  const contenders = rival ? [own, settle('Rival', rival, roomNextDoor(world, own.room).name)] : [own];
  checkWritable(replay);
  const interrupt = listenForInterrupt();
  console.log(`Playing ${formatCount(ticks)} ticks in ${name} on the official engine, with ${cpu} CPU a tick`);

  const firstTick = world.time;
  // Drawing overlays would count against one of the two.
  const recorder = new Recorder(world, !rival);
  const progress = new Progress(ticks);
  const comment = commentator(contenders, progress, !!options.log);
  world.watchers.push({
    after() {
      comment(recorder.ticksPlayed);
      if (recorder.ticksPlayed >= ticks || interrupt.aborted) throw new Curtain();
    },
  });
  try {
    await perform({ world, ...own, modules, say: line => progress.say(line) }, scenario);
  } finally {
    progress.stop();
    writeReplay(recorder.reel(`${scenario} in ${name}`), replay);
  }
  const isClean = own.player.record.errors.length === 0;
  if (interrupt.aborted) process.exitCode = INTERRUPTED;
  await report(contenders, { cpu, firstTick });
  console.log(`\nThe replay of ${formatCount(recorder.ticksPlayed)} ticks is in ${replay}. Open it in a browser.`);
  return isClean;
}
