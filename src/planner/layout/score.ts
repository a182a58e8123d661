// One number for a base's figures, to rank designs by.
import { sumBy } from '../../util/lists';
import type { Figures } from './figures';

/** What each fault costs, in tiles of wall: ramparts are the largest cost that a base never stops paying. */
const COST = {
  /** A base that cannot be worked, or closed, loses to any that can. */
  broken: 1000,
  /** A missing structure costs more than any wall that could have made room for it. */
  missing: 30,
  /** A barrier away from the wall is not besieged, and needs fewer hits. */
  outerRampart: 0.3,
  /** A structure under fire needs a full rampart, and its filler has none. */
  covered: 3,
  /** Every trip to a structure behind a miner pushes the miner off its work tile, twice. */
  behindMiner: 1,
  /** A hundred damage is two boosted HEAL parts that an attacker must bring. */
  hundredDamage: 2.5,
  /** Each step is walked twice for every load, by a filler that the spawns wait for. */
  extensionStep: 5,
  /** All income goes to the controller, and half of it comes from each source, until links take over. */
  controllerStep: 0.35,
  sourceStep: 0.15,
  /** Until RCL 7 the first spawn is the only one: every body's energy walks there, and a colony falls with it. */
  spawnStep: 1,
  spawnOutside: 15,
  /** A tower that is refilled late stops firing in a siege, and a far lab keeps the lab tech walking. */
  errandStep: 0.7,
};

/** Beyond this the towers beat any one creep's healing, and more is worth only a third as much. */
const AMPLE_DAMAGE = 2600;

/** The rim of a compact base is this far from its storage, so a walk is a fault only beyond that. */
const USUAL_ERRAND = 8;

/** How much the towers' damage at the weakest point falls short of ample. Below 0 if it is more than ample. */
function damageShortfall({ weakestTowerDamage, perimeter }: Figures): number {
  // With no front at all, terrain does the towers' work.
  if (perimeter === 0) return 0;
  const shortfall = AMPLE_DAMAGE - weakestTowerDamage;
  if (shortfall < 0) return shortfall / 3;
  return shortfall;
}

/** Lower is better. */
export function scoreOf(figures: Figures): number {
  const { perimeter } = figures;
  return (
    COST.broken * (figures.unreachable + figures.exposed + Number(!figures.sealed)) +
    COST.missing * sumBy(Object.values(figures.missing), count => count) +
    perimeter +
    COST.outerRampart * (figures.barriers - perimeter) +
    COST.covered * figures.covered +
    COST.behindMiner * figures.behindMiners +
    (COST.hundredDamage * damageShortfall(figures)) / 100 +
    COST.extensionStep * figures.meanExtensionSteps +
    COST.controllerStep * figures.controllerSteps +
    COST.sourceStep * figures.sourceSteps +
    COST.spawnStep * figures.spawnSteps +
    COST.errandStep * Math.max(0, figures.errandSteps - USUAL_ERRAND) +
    COST.spawnOutside * figures.spawnsOutside
  );
}
