// One whole base around one storage tile.
import { defencesOf } from '../../grid/enclosure';
import { neighbours, range, type Tile } from '../../grid/tile';
import { approachesFor } from '../../rules/fort';
import type { Job } from '../../runtime/cpu/jobs';
import { placeBuildings, plotsWanted } from './buildings';
import { choosePosts, coverExposed, paveWalkway, placeBarriers, placeOuterRamparts } from './defences';
import { type Draft, type Grounds, newDraft, place, placeWished } from './draft';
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

/** The tiles beside the controller, if the style wants them behind the wall and the streets lead there. */
function enclosedTiles({ landmark, controller }: Draft, style: Style): Tile[] {
  if (!style.takesController || landmark !== controller) return [];
  return neighbours(controller);
}

function wallSpecFor(draft: Draft, storage: Tile, style: Style): WallSpec {
  const vitals = draft.placements.filter(
    ({ type, tile }) => isVital(type) && range(tile, storage) <= style.enclosingRange,
  );
  return {
    storage,
    vitals: vitals.map(({ tile }) => tile),
    enclosed: enclosedTiles(draft, style),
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
  const trunks = layTrunks(draft, storage, hub, stations);
  placeStationLinks(draft, stations, storage, trunks);
  const streets = layStreets(draft, storage, hub, stations.upgradeContainer);
  yield;

  const walled = yield* enclose(draft, streets, wallSpecFor(draft, storage, style));
  const enclosure = walled ?? { wall: [], safe: streets.plots, exposed: [] };
  placeBarriers(draft, enclosure.wall, FROM_RCL.rampart);
  placeOuterRamparts(draft);
  const barriers = barriersOf(draft.placements);
  const defences = defencesOf(draft.ground, barriers, storage, draft.portals);
  yield;

  // A quick design takes every tile outside the wall as equally busy.
  let weights: ArrayLike<number> = defences.outside;
  if (thorough) weights = approachesFor(draft.terrain, { anchor: storage, barriers, portals: draft.portals });
  const posts = choosePosts(draft, defences, weights);
  yield;

  placeBuildings(draft, streets, enclosure, { tiles: defences.front, weights }, posts);
  placeWished(draft);
  coverExposed(draft, defences);
  if (thorough) {
    paveRoundabout(draft, storage, hub);
    paveWalkway(draft, defences, storage);
    draft.placements = withStoresCovered(draft.placements);
  }
  return { placements: draft.placements, upgradeContainer: stations.upgradeContainer, hub, posts };
}
