// A plan and its outcome, for the user.
import { formatCount } from '../command-line/format';
import type { BodyPart } from '../world/creeps';
import { type Outcome, ratioOf } from './bout';
import { bodiesOf, type Plan, tacticOf, type Wave } from './plan';

const GOAL_WORDS: Record<Wave['goal'], string> = {
  spawn: 'for a spawn',
  barrier: 'for the nearest barrier',
  buildings: 'for bare buildings',
  creeps: 'for the workers',
  controller: 'for the controller',
  sources: 'for a source',
  stores: 'for the stores',
  stay: 'to stand at the exit',
};

const PLACE_WORDS: Record<Wave['place'], string> = {
  home: 'at home',
  remote: 'in a remote',
  remotes: 'in each remote',
};

export const describeBody = (body: readonly BodyPart[]): string =>
  body.map(part => [part].flat().join(' ').trim()).join(', ');

function describeWave(wave: Wave): string {
  const { count, healers, goal, place, entry, at, period } = wave;
  const { isBlock, stepsBack, sidesteps, neverHeals, leavesAfter } = tacticOf(wave);
  return [
    `${count} × [${describeBody(bodiesOf(wave)[0])}]`,
    healers > 0 && `with ${healers} to heal`,
    isBlock && 'in a block',
    `${GOAL_WORDS[goal]} ${PLACE_WORDS[place]}, by entry ${entry} at tick ${at}`,
    period > 0 && `again every ${period}`,
    stepsBack === 'fromFighters' && 'shy of fighters',
    stepsBack === 'whenHurt' && 'stepping back when hurt',
    isBlock && !!sidesteps && 'stepping to and fro',
    neverHeals && 'never healing',
    !isBlock && leavesAfter && `leaving after ${leavesAfter}`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function describePlan({ waves, nukes }: Plan): string[] {
  const lines = waves.map(describeWave);
  if (nukes > 0) lines.unshift(`${nukes} × nuke on the wall`);
  return lines;
}

export function describeOutcome({ rcl }: Plan, outcome: Outcome): string {
  const { loss, cost, isRazed, hasUsedSafeMode, errors, misplay } = outcome;
  return [
    `${ratioOf(outcome).toFixed(1)} to 1 at RCL ${rcl}: the bot loses ${formatCount(loss)}, the rival ${formatCount(cost)}`,
    hasUsedSafeMode && 'safe mode is used',
    isRazed && 'the base is razed',
    errors.length > 0 && `the bot has an error: ${errors[0]}`,
    misplay && `the rival has an error: ${misplay}`,
  ]
    .filter(Boolean)
    .join('; ');
}
