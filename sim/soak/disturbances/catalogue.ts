// Every disturbance, and those that a seed chooses.
import _ from 'lodash';
import { between, pick, randomFor } from '../../util/random';
import type { Disturbance } from './disturbance';
import { GOODS } from './goods';
import { ORDERS } from './orders';
import { portals } from './portals';
import { RUNTIME } from './runtime';
import { STRUCTURES } from './structures';
import { VISITORS } from './visitors';

const DRAWN: Record<string, Disturbance> = { ...GOODS, ...STRUCTURES, ...VISITORS, ...ORDERS, ...RUNTIME };

export const CATALOGUE: Record<string, Disturbance> = { ...DRAWN, portals };

/** Portals change the map for all else that happens, so this share of the worlds has them besides. */
const PORTAL_SHARE = 0.5;

/** These come twice as often as the others, because each has so many places and amounts to choose from. */
const VARIED = [
  'goodsInStorage',
  'goodsInContainers',
  'destroyed',
  'added',
  'walls',
  'hostiles',
  'spoiledMemory',
  'command',
];

const NAMES = [...Object.keys(DRAWN), ...VARIED];

/** All disturbances come in these first ticks of a game. The later ticks show what follows from them. */
const LAST_TICK = 300;

const COUNT = { least: 5, most: 9 };

export interface Planned {
  /** From 1. It seeds the disturbance, so leaving others out does not change its choices. */
  number: number;
  name: string;
  tick: number;
}

export function disturbancesFor(seed: number): Planned[] {
  const random = randomFor(seed, 'disturbances');
  const chosen = _.times(between(COUNT.least, COUNT.most, random), () => ({
    name: pick(NAMES, random),
    tick: between(1, LAST_TICK, random),
  }));
  const last = random() < PORTAL_SHARE ? [{ name: 'portals', tick: between(1, LAST_TICK, random) }] : [];
  return [..._.sortBy(chosen, 'tick'), ...last].map((each, index) => ({ ...each, number: index + 1 }));
}
