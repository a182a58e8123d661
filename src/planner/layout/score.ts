import { sumBy } from '../../util/lists';
import type { Figures } from '../figures';

/** What each fault costs, in tiles of wall: a rampart is the dearest thing that a base pays for without end. */
const COST = {
  /** A base that cannot be worked, or closed, loses to any that can. */
  broken: 1000,
  /** Dearer than any wall that could have made room for it. */
  missing: 30,
  /** A barrier away from the wall is not besieged, and needs fewer hits. */
  outwork: 0.3,
  /** A structure under fire needs a full rampart, and its filler has none. */
  covered: 3,
  /** Every errand there pushes a miner off its seat, twice. */
  behindMiner: 1,
  /** A hundred damage is two boosted HEAL parts that an attacker must bring. */
  hundredDamage: 2.5,
  /** Each step is walked twice for every load, by a filler that the spawns wait for. */
  extensionStep: 5,
  /** All income goes to the controller, and half of it comes from each source, until links take over. */
  controllerStep: 0.35,
  sourceStep: 0.15,
  /** Until level 7 the first spawn is the only one: every body's energy walks there, and a colony falls with it. */
  spawnStep: 1,
  spawnOutside: 15,
  /** A tower that is refilled late falls silent in a siege, and a far lab keeps its creep on the road. */
  errandStep: 0.7,
};

/** Beyond this the towers beat any one creep's healing, and more is worth only a third as much. */
const AMPLE_DAMAGE = 2600;

/** The rim of a compact base is this far from its storage, so an errand is a fault only beyond it. */
const USUAL_ERRAND = 8;

/** Lower is better. */
export function scoreOf(figures: Figures): number {
  const { weakestTowerDamage, perimeter } = figures;
  // With no front at all, terrain does the towers' work.
  const shortfall = perimeter === 0 ? 0 : AMPLE_DAMAGE - weakestTowerDamage;
  return (
    COST.broken * (figures.unreachable + figures.exposed + Number(!figures.sealed)) +
    COST.missing * sumBy(Object.values(figures.missing), count => count) +
    perimeter +
    COST.outwork * (figures.barriers - perimeter) +
    COST.covered * figures.covered +
    COST.behindMiner * figures.behindMiners +
    (COST.hundredDamage * Math.max(shortfall, shortfall / 3)) / 100 +
    COST.extensionStep * figures.meanExtensionSteps +
    COST.controllerStep * figures.controllerSteps +
    COST.sourceStep * figures.sourceSteps +
    COST.spawnStep * figures.spawnSteps +
    COST.errandStep * Math.max(0, figures.errandSteps - USUAL_ERRAND) +
    COST.spawnOutside * figures.spawnsOutside
  );
}
