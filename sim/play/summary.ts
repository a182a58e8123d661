import _ from 'lodash';
import { formatCount } from '../command-line/format';
import { ticksOf } from '../replay/words';
import { printableLines } from '../util/printable';
import type { Player } from '../world/player';
import type { CpuSample } from '../world/record';
import type { Room } from '../world/room';

/** The summary shows only the first few different errors, so that it fits on a screen. */
const ERRORS_SHOWN = 3;

export function summarize(player: Player, room: Room, run: { cpu: number; firstTick: number }): string {
  const { counters, cpu, errors } = player.record;
  const failedTicks = new Set(errors.map(({ tick }) => tick)).size;
  const lowest = cpu.reduce((least, { bucket }) => Math.min(least, bucket), player.bucket);
  const rows = {
    Level: `RCL ${room.level}, with ${player.find({ type: 'creep' }).length} creeps`,
    'Control points': formatCount(counters.energyControl),
    Harvested: formatCount(counters.energyHarvested),
    CPU: describeCpu(cpu, run.cpu),
    Bucket: `${formatCount(player.bucket)} at the end, ${formatCount(lowest)} at the lowest`,
    Errors: describeErrors(failedTicks),
  };
  const table = Object.entries(rows).map(([label, value]) => label.padEnd(16) + value);
  const shown = _.uniq(errors, error => error.text).slice(0, ERRORS_SHOWN);
  return [
    ...table,
    ...shown.map(({ tick, text }) => `\nTick ${tick - run.firstTick + 1}: ${printableLines(text)}`),
  ].join('\n');
}

function describeErrors(failedTicks: number): string {
  if (failedTicks === 0) return 'none';
  return `on ${ticksOf(failedTicks)}`;
}

function describeCpu(samples: readonly CpuSample[], limit: number): string {
  const mean = (part: 'logic' | 'intents'): number =>
    samples.reduce((sum, sample) => sum + sample[part], 0) / Math.max(1, samples.length);
  const logic = mean('logic');
  const intents = mean('intents');
  return `${(logic + intents).toFixed(1)} of ${limit} a tick: ${intents.toFixed(1)} intents, ${logic.toFixed(1)} logic`;
}
