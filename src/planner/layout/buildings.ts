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

/** A spawn goes beside this many street tiles if it can, so that a new creep has several ways out. */
const SPAWN_DOORS = 3;

export const plotsWanted = (draft: Draft): number => sumBy(SHELTERED, type => lacking(draft, type));

export function placeBuildings(
  draft: Draft,
  streets: Streets,
  { safe, exposed }: Enclosure,
  front: Front,
  posts: readonly Tile[],
): void {
  // Plots in range of the outside are a last resort, and get a rampart each.
  let plots = [...safe, ...exposed.slice(0, Math.max(0, plotsWanted(draft) - safe.length))];
  const steps = (plot: Tile): number => distanceFrom(streets.steps, plot);
  // The steps to the farthest plot that the base needs.
  const rim = plots.length > 0 ? steps(plots[Math.min(plots.length, Math.max(1, plotsWanted(draft))) - 1]) : 0;
  const build = (type: Buildable, tiles: readonly Tile[], earliest?: number): void => {
    const taken = tiles.slice(0, lacking(draft, type));
    for (const tile of taken) paveTo(draft, streets, tile, place(draft, type, tile, earliest));
    plots = plots.filter(plot => !taken.includes(plot));
  };

  const doors = (plot: Tile): number => neighbours(plot).filter(tile => streets.steps[tile] !== UNREACHED).length;
  const suitsSpawn = (plot: Tile): boolean => doors(plot) >= SPAWN_DOORS;
  build(STRUCTURE_SPAWN, [...plots.filter(suitsSpawn), ...plots.filter(plot => !suitsSpawn(plot))]);

  const spots = plots.filter(plot => steps(plot) <= rim + TOWER_STEP_SLACK);
  const towers = placeGuns(spots, lacking(draft, STRUCTURE_TOWER), placed(draft, STRUCTURE_TOWER), front, towerDamage);
  build(
    STRUCTURE_TOWER,
    towers.sort((a, b) => steps(a) - steps(b)),
  );

  // Extensions are visited far more often than labs, so labs go to the rim, on the terminal's side.
  const [terminal] = [...placed(draft, STRUCTURE_TERMINAL), ...placed(draft, STRUCTURE_STORAGE)];
  const labCost = (plot: Tile): number => Math.abs(steps(plot) - rim) + range(plot, terminal) / 2;
  build(STRUCTURE_LAB, chooseLabs(plots, placed(draft, STRUCTURE_LAB), lacking(draft, STRUCTURE_LAB), labCost));

  build(STRUCTURE_TERMINAL, plots);
  build(STRUCTURE_EXTENSION, plots, FROM_RCL.extension);
  for (const type of HUB_OVERFLOW) build(type, plots);

  // A colony survives the loss of an observer or a spare link, so the wall is not made longer for them.
  plots.push(...exposed.filter(plot => isFree(draft, plot) && !plots.includes(plot)));
  build(STRUCTURE_OBSERVER, plots);
  // The spare links wait by the busiest defenders' posts that have none, for what comes in from other rooms.
  while (lacking(draft, STRUCTURE_LINK) > 0 && plots.length > 0) {
    const links = placed(draft, STRUCTURE_LINK);
    const spacing = (tile: Tile): number => Math.min(LINK_SPACING, ...links.map(link => range(link, tile)));
    const post = maxBy(posts, spacing) ?? terminal;
    build(STRUCTURE_LINK, [minBy(plots, plot => range(plot, post) + steps(plot) / 2 - spacing(plot)) ?? plots[0]]);
  }
  closeLoops(draft, streets);
}
