// One whole base around one storage tile.
import { defencesOf } from '../../grid/enclosure';
import { neighbours, range, type Tile } from '../../grid/tile';
import type { Job } from '../../runtime/cpu/jobs';
import { approachesFor } from '../../world/ground/fort';
import { placeBuildings, plotsWanted } from './buildings';
import { choosePosts, coverExposed, paveWalkway, placeBarriers, placeOuterRamparts } from './defences';
import { type Draft, type Grounds, newDraft, place } from './draft';
import { type WallSpec, enclose } from './enclosure';
import { placeHub } from './hub';
import { barriersOf, isVital, type Plan, withStoresCovered } from './plan';
import { FROM_RCL } from './schedule';
import { placeStationLinks, placeStations } from './stations';
import { layStreets, layTrunks, paveRoundabout } from './streets';

export interface Style {
  /** How fast a barrier's price grows beyond the towers' good range. */
  tightness: number;
  /** Whether the main wall encloses the controller, instead of leaving it to outer ramparts. */
  takesController: boolean;
  /** How far from the storage an existing structure is still enclosed by the wall. */
  enclosingRange: number;
}

function wallSpecFor(draft: Draft, storage: Tile, style: Style): WallSpec {
  const vitals = draft.placements.filter(
    ({ type, tile }) => isVital(type) && range(tile, storage) <= style.enclosingRange,
  );
  return {
    storage,
    vitals: vitals.map(({ tile }) => tile),
    enclosed: style.takesController && draft.landmark === draft.controller ? neighbours(draft.controller) : [],
    plotsWanted: plotsWanted(draft),
    tightness: style.tightness,
  };
}

/** Only a `thorough` design works out the approaches and the last roads, which the score does not depend on. */
export function* design(grounds: Grounds, storage: Tile, style: Style, thorough: boolean): Job<Plan | undefined> {
  const draft = newDraft(grounds);
  place(draft, STRUCTURE_STORAGE, storage);
  const stations = placeStations(draft, storage);
  const hub = placeHub(draft, storage);
  if (!stations || hub === undefined) return undefined;
  placeStationLinks(draft, stations, storage, layTrunks(draft, storage, hub, stations));
  const streets = layStreets(draft, storage, hub, stations.upgradeContainer);
  yield;

  const enclosure = (yield* enclose(draft, streets, wallSpecFor(draft, storage, style))) ?? {
    wall: [],
    safe: streets.plots,
    exposed: [],
  };
  placeBarriers(draft, enclosure.wall, FROM_RCL.rampart);
  placeOuterRamparts(draft);
  const barriers = barriersOf(draft.placements);
  const defences = defencesOf(draft.ground, barriers, storage);
  yield;

  const weights = thorough ? approachesFor(draft.terrain, { anchor: storage, barriers }) : defences.outside;
  const posts = choosePosts(draft, defences, weights);
  yield;

  placeBuildings(draft, streets, enclosure, { tiles: defences.front, weights }, posts);
  coverExposed(draft, defences);
  if (thorough) {
    paveRoundabout(draft, storage, hub);
    paveWalkway(draft, defences, storage);
  }
  const placements = thorough ? withStoresCovered(draft.placements) : draft.placements;
  return { placements, upgradeContainer: stations.upgradeContainer, hub, posts };
}
