// Output comes back to near that of the same world undisturbed.
import _ from 'lodash';
import type { RoomObject } from '../../engine/objects';
import { partsOf, type Totals } from '../../world/books';
import { excuse, type Scene } from '../scene';
import type { Rule } from './rule';

/** Output is measured over one period of a source. */
export const PERIOD = 300;

/** The share of each figure that has to come back. Surplus is what is left of much larger sums, so it swings more. */
const NEAR: [name: keyof Totals, share: number][] = [
  ['harvested', 0.7],
  ['surplus', 0.4],
];

/** Less than the income of one source may be chance. */
const LEAST_GAP = 10 * PERIOD;

/** A colony that has lost this share of its body parts needs longer than a game to spawn them again. */
const CRIPPLING_SHARE = 0.25;

/** With so much in store, a bot may well mine less. */
const RICH = 500_000;

const perTick = (total: number): number => Math.round(total / PERIOD);

/** Says which figure of a period is far below the same one of another. */
export function shortfall(got: Totals, usual: Totals): string | undefined {
  for (const [name, share] of NEAR) {
    const isFarBelow = got[name] < share * usual[name] && usual[name] - got[name] > LEAST_GAP;
    if (isFarBelow) return `${name} is ${perTick(got[name])} a tick, against ${perTick(usual[name])}`;
  }
  return undefined;
}

const buildingsOf = ({ player }: Scene): RoomObject[] =>
  player.find({ type: { $in: ['spawn', 'extension', 'storage'] } });

/** Finds nothing itself. It notes what keeps any bot from earning as before. */
export const outputExcuses: Rule = scene => {
  const { player } = scene;
  const parts = _.sum(player.find({ type: 'creep' }), creep => partsOf(creep).length);
  const buildings = buildingsOf(scene);
  return ({ time, byId }) => {
    if (time % PERIOD > 0) return [];
    const isCrippled = (player.record.counters.creepsLost ?? 0) > CRIPPLING_SHARE * parts;
    const isRich = player.find({ type: 'storage' }).some(({ store }) => Number(store?.energy) > RICH);
    const hasLostBuilding = buildings.some(({ _id }) => !byId.has(_id));
    if (isCrippled || isRich || hasLostBuilding) excuse(scene, 'output');
    return [];
  };
};
