// A pair of portals that opens, and may decay while creeps are beyond it.
import _ from 'lodash';
import { joinByPortals } from '../../shard/portals';
import { between, pick } from '../../util/random';
import { anyNeighbour, type Disturbance } from './disturbance';
import { type } from './orders';

/** A ring that is gone within the game, one that is soon too old to go out by, and one that stays. */
const LIVES = [
  { least: 50, most: 800 },
  { least: 2050, most: 2600 },
  { least: 30_000, most: 30_000 },
];

export const portals: Disturbance = (scene, random) => {
  const { world, rooms, homes } = scene;
  const near = anyNeighbour(scene, random);
  const far = pick(_.difference(rooms, [...homes, near.name]), random);
  const { least, most } = pick(LIVES, random);
  const ticks = between(least, most, random);
  if (!joinByPortals(near, world.room(far), { decayTime: world.time + ticks })) return undefined;
  const order = type(scene, pick(['guard', 'claim', 'loot'], random), far);
  return `portals join ${near.name} and ${far} for ${ticks} ticks; ${order}`;
};
