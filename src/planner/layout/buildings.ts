// Assigns the plots, first to the structures whose position matters most.
import { type Front, placeGuns } from '../../grid/coverage';
import { distanceFrom, UNREACHED } from '../../grid/distance';
import { neighbours, range, type Tile } from '../../grid/tile';
import { towerDamage } from '../../rules/tower';
import { maxBy, minBy, sumBy } from '../../util/lists';
import { type Draft, isFree, lacking, place, placed } from './draft';
import type { Enclosure } from './enclosure';
import { chooseLabs } from './labs';
import type { Buildable } from './plan';
import { FROM_RCL } from './schedule';
import { closeLoops, paveTo, type Streets } from './streets';

/** What did not fit around the hub. */
const HUB_OVERFLOW: readonly Buildable[] = ['factory', 'powerSpawn', 'nuker'];

const SHELTERED: readonly Buildable[] = ['spawn', 'tower', 'lab', 'extension', 'terminal', ...HUB_OVERFLOW];

/** A tower farther out than this many steps beyond the extensions takes too long to refill. */
const TOWER_STEP_SLACK = 4;

/** A link nearer than this to another saves a hauler too few steps to be worth its loss of energy. */
const LINK_SPACING = 8;

/** A spawn goes beside this many street tiles if it can, so that a new creep can leave on several sides. */
const SPAWN_DOORS = 3;

export const plotsWanted = (draft: Draft): number => sumBy(SHELTERED, type => lacking(draft, type));

/** A draft with its streets, and the plots that are still free, the nearest first. */
interface Estate {
  draft: Draft;
  streets: Streets;
  plots: Tile[];
}

const stepsTo = ({ streets }: Estate, plot: Tile): number => distanceFrom(streets.steps, plot);

/** The steps to the farthest plot that the base needs. */
function rimOf(estate: Estate): number {
  const needed = estate.plots.slice(0, Math.max(1, plotsWanted(estate.draft)));
  if (needed.length === 0) return 0;
  return stepsTo(estate, needed[needed.length - 1]);
}

/** Builds as many of a type as are lacking, on the first of these tiles, and paves the path to each. */
function build(estate: Estate, type: Buildable, tiles: readonly Tile[], earliest?: number): void {
  const { draft, streets } = estate;
  const taken = tiles.slice(0, lacking(draft, type));
  for (const tile of taken) {
    const level = place(draft, type, tile, earliest);
    paveTo(draft, streets, tile, level);
  }
  estate.plots = estate.plots.filter(plot => !taken.includes(plot));
}

function buildSpawns(estate: Estate): void {
  const { plots, streets } = estate;
  const doors = (plot: Tile): number => neighbours(plot).filter(tile => streets.steps[tile] !== UNREACHED).length;
  const open = plots.filter(plot => doors(plot) >= SPAWN_DOORS);
  const cramped = plots.filter(plot => doors(plot) < SPAWN_DOORS);
  build(estate, STRUCTURE_SPAWN, [...open, ...cramped]);
}

function buildTowers(estate: Estate, rim: number, front: Front): void {
  const { draft, plots } = estate;
  const spots = plots.filter(plot => stepsTo(estate, plot) <= rim + TOWER_STEP_SLACK);
  const towers = placeGuns(spots, lacking(draft, STRUCTURE_TOWER), placed(draft, STRUCTURE_TOWER), front, towerDamage);
  towers.sort((a, b) => stepsTo(estate, a) - stepsTo(estate, b));
  build(estate, STRUCTURE_TOWER, towers);
}

/** Extensions are visited far more often than labs, so labs go to the rim, on the terminal's side. */
function buildLabs(estate: Estate, rim: number, terminal: Tile): void {
  const { draft, plots } = estate;
  const cost = (plot: Tile): number => Math.abs(stepsTo(estate, plot) - rim) + range(plot, terminal) / 2;
  const labs = chooseLabs(plots, placed(draft, STRUCTURE_LAB), lacking(draft, STRUCTURE_LAB), cost);
  build(estate, STRUCTURE_LAB, labs);
}

/** The spare links wait by the busiest defenders' posts that have none, for what comes in from other rooms. */
function buildSpareLinks(estate: Estate, posts: readonly Tile[], terminal: Tile): void {
  while (lacking(estate.draft, STRUCTURE_LINK) > 0 && estate.plots.length > 0) {
    const links = placed(estate.draft, STRUCTURE_LINK);
    const spacing = (tile: Tile): number => Math.min(LINK_SPACING, ...links.map(link => range(link, tile)));
    const post = maxBy(posts, spacing) ?? terminal;
    const cost = (plot: Tile): number => range(plot, post) + stepsTo(estate, plot) / 2 - spacing(plot);
    const best = minBy(estate.plots, cost) ?? estate.plots[0];
    build(estate, STRUCTURE_LINK, [best]);
  }
}

export function placeBuildings(
  draft: Draft,
  streets: Streets,
  { safe, exposed }: Enclosure,
  front: Front,
  posts: readonly Tile[],
): void {
  // Plots in range of the outside are a last resort, and get a rampart each.
  const shortfall = Math.max(0, plotsWanted(draft) - safe.length);
  const estate: Estate = { draft, streets, plots: [...safe, ...exposed.slice(0, shortfall)] };
  const rim = rimOf(estate);
  // The storage stands in for a terminal that did not fit at the hub.
  const [terminal] = [...placed(draft, STRUCTURE_TERMINAL), ...placed(draft, STRUCTURE_STORAGE)];

  buildSpawns(estate);
  buildTowers(estate, rim, front);
  buildLabs(estate, rim, terminal);
  build(estate, STRUCTURE_TERMINAL, estate.plots);
  build(estate, STRUCTURE_EXTENSION, estate.plots, FROM_RCL.extension);
  for (const type of HUB_OVERFLOW) build(estate, type, estate.plots);

  // A colony survives the loss of an observer or a spare link, so the wall is not made longer for them.
  estate.plots.push(...exposed.filter(plot => isFree(draft, plot) && !estate.plots.includes(plot)));
  build(estate, STRUCTURE_OBSERVER, estate.plots);
  buildSpareLinks(estate, posts, terminal);
  closeLoops(draft, streets);
}
