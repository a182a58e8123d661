// What happens to the script and its creeps: resets, spoiled Memory, a tick cut short, an empty bucket, a massacre.
import _ from 'lodash';
import { between, pick, type Random } from '../../util/random';
import { excuse } from '../scene';
import { after, type Disturbance } from './disturbance';

const JUNK = [7, -1, 'x', '', [], [null], {}, true, null];

const resets: Disturbance = (scene, random) => {
  const count = pick([1, 20], random);
  const period = between(1, 10, random);
  for (let index = 1; index <= count; index++) after(scene, index * period, () => scene.player.resetGlobal());
  return `${count} global resets, ${period} ticks apart`;
};

/** Replaces `share` of the values at `depth` with junk. */
function spoil(value: unknown, depth: number, share: number, random: Random): unknown {
  if (depth === 0) {
    if (random() < share) return pick(JUNK, random);
    return value;
  }
  if (!_.isPlainObject(value)) return value;
  return _.mapValues(value as object, inner => spoil(inner, depth - 1, share, random));
}

const spoiledMemory: Disturbance = (scene, random) => {
  const { player } = scene;
  const depth = between(2, 4, random);
  const share = pick([0.05, 0.5, 1], random);
  player.memory = spoil(player.memoryIfJson ?? {}, depth, share, random);
  // What a bot keeps on its heap would hide much of the junk.
  player.resetGlobal();
  // With its records gone, a bot cannot tell its own goods from the player's savings.
  excuse(scene, 'labsIdle');
  return `${100 * share}% of Memory's values at depth ${depth} replaced by junk`;
};

const lostMemory: Disturbance = (scene, random) => {
  const text = pick(['', '{}', 'null', '[]', '{"creeps":'], random);
  scene.player.rawMemory = text;
  excuse(scene, 'labsIdle');
  return `Memory replaced by "${text}"`;
};

/** About this share of a tick's logic is the script's own code, and the rest is the game's work for it. */
const OWN_SHARE = 0.5;

const cutTicks: Disturbance = (scene, random) => {
  const { world, player } = scene;
  const shares = _.times(between(1, 3, random), random);
  shares.forEach((share, index) =>
    after(scene, index + 1, () => {
      const usual = _.min(player.record.cpu.slice(-10), 'logic').logic;
      player.endNextTickAfter(share * usual * OWN_SHARE);
      scene.cutTicks.add(world.time);
    }),
  );
  const percentages = shares.map(share => `${Math.round(100 * share)}%`);
  return `the next ticks are ended after ${percentages.join(', ')} of their work`;
};

const lowBucket: Disturbance = ({ player }, random) => {
  player.bucket = pick([100, 1000], random);
  return `the bucket falls to ${player.bucket}`;
};

const massacre: Disturbance = (scene, random) => {
  const share = pick([0.1, 0.5, 1], random);
  const killed = scene.player.find({ type: 'creep', spawning: false }).filter(() => random() < share);
  for (const creep of killed) scene.world.remove(creep);
  excuse(scene, 'churn');
  if (share > 0.1) excuse(scene, 'output');
  return `${killed.length} creeps die`;
};

export const RUNTIME: Record<string, Disturbance> = {
  resets,
  spoiledMemory,
  lostMemory,
  cutTicks,
  lowBucket,
  massacre,
};
