import { formatCount } from '../command-line/format';
import { Progress } from '../command-line/progress';
import { Recorder } from '../replay/recorder';
import { replayWriter } from '../replay/write';
import { checkWritable } from '../util/files';
import { INTERRUPTED, listenForInterrupt } from '../util/interrupt';
import { printableLines } from '../util/printable';
import { ledgerOf } from '../world/ledger';
import type { Modules } from '../world/modules';
import { type Order, typeOrders } from './orders';
import type { ScenarioContext } from './scenario';
import { SCENARIOS } from './scenarios';
import { openStart, type Participant, type StartOptions } from './start';
import { summarize } from './summary';

export interface PlayOptions extends StartOptions {
  ticks?: number;
  log?: boolean;
  console?: Order[];
  replay: string;
}

/** Thrown after a tick to end the scenario, when the ticks are used up or the user presses Ctrl-C. */
class ScenarioEnded extends Error {}

function describeProgress({ player, room }: Participant): string {
  const points = formatCount(player.record.counters.energyControl);
  return `RCL ${room.level}, ${player.find({ type: 'creep' }).length} creeps, ${points} control points`;
}

/** Returns a function to call after each tick. It prints the log and each new RCL, and moves the progress bar. */
function progressReporter(
  participants: readonly Participant[],
  progress: Progress,
  log: boolean,
): (tick: number) => void {
  const levels = participants.map(({ room }) => room.level);
  const { record } = participants[0].player;
  let logged = 0;
  return tick => {
    if (log) {
      for (const { text } of record.log.slice(logged)) progress.say(`[${tick}] ${printableLines(text)}`);
    }
    logged = record.log.length;
    participants.forEach(({ player, room }, i) => {
      const who = i > 0 ? `${player.id}: ` : '';
      if (room.level > levels[i]) progress.say(`${who}RCL ${room.level} at tick ${formatCount(tick)}`);
      levels[i] = room.level;
    });
    progress.update(tick, () => describeProgress(participants[0]));
  };
}

async function runScenario(context: ScenarioContext, scenario: string): Promise<void> {
  try {
    await SCENARIOS[scenario].run?.(context);
    await context.world.run(Infinity);
  } catch (error) {
    if (!(error instanceof ScenarioEnded)) throw error;
  } finally {
    context.world.watchers.length = 0;
  }
}

async function report(participants: readonly Participant[], run: { cpu: number; firstTick: number }): Promise<void> {
  for (const { player, room } of participants) {
    console.log();
    if (participants.length > 1) console.log(`${player.id}, in ${room.name}`);
    console.log(summarize(player, room, run));
  }
  const ledger = await ledgerOf(participants[0].player);
  if (ledger) console.log(`\n${ledger}`);
}

/** Plays a scenario, prints how the bot does, and writes the replay. Returns whether the bot ran without an error. */
export async function play(modules: Modules, options: PlayOptions): Promise<boolean> {
  const { scenario, rival, replay, console: orders = [], ticks = SCENARIOS[scenario].ticks } = options;
  const late = orders.find(({ tick }) => tick > ticks);
  if (late) throw new Error(`--console has a command for tick ${late.tick}, and the game ends at ${ticks}.`);
  checkWritable(replay, 'The replay');
  // The replay page is built before play, because Ctrl-C also ends the bundler's process.
  const writeReplay = await replayWriter();
  const { world, participants } = await openStart(modules, options);
  const [own] = participants;
  const { name } = own.room;
  const cpu = own.player.cpuLimit;
  const interrupt = listenForInterrupt();
  console.log(`Playing ${formatCount(ticks)} ticks in ${name} on the official engine, with ${cpu} CPU a tick`);

  const firstTick = world.time;
  // With a rival, no overlays are requested: drawing them would cost only one of the two bots CPU.
  const recorder = new Recorder(world, { asksForReasons: true, asksForOverlays: !rival });
  const progress = new Progress(ticks);
  const reportProgress = progressReporter(participants, progress, !!options.log);
  typeOrders(world, own.player, orders, line => progress.say(line));
  world.watchers.push({
    after() {
      reportProgress(recorder.ticksPlayed);
      if (recorder.ticksPlayed >= ticks || interrupt.aborted) throw new ScenarioEnded();
    },
  });
  try {
    await runScenario({ world, ...own, modules, replay, say: line => progress.say(line) }, scenario);
  } finally {
    progress.stop();
    writeReplay(recorder.toReplay(`${options.world ?? scenario} in ${name}`, { room: name }), replay);
  }
  const isClean = own.player.record.errors.length === 0;
  if (interrupt.aborted) process.exitCode = INTERRUPTED;
  await report(participants, { cpu, firstTick });
  console.log(`\nThe replay of ${formatCount(recorder.ticksPlayed)} ticks is in ${replay}. Open it in a browser.`);
  return isClean;
}
