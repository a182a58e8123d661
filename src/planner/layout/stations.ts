// The places where creeps stand and work: at the sources, the controller and the mineral.
import { BLOCKED, blocking, isSwamp } from '../../grid/costs';
import { type Distances, UNREACHED, distanceMap, weightedDistanceMap } from '../../grid/distance';
import { type Tile, neighbours, range, tilesInRange } from '../../grid/tile';
import { UPGRADE_RANGE } from '../../rules/ranges';
import { maxBy, minBy } from '../../util/lists';
import { chooseDepot, seatsAround } from '../depot';
import { tilesOf } from '../plan';
import { type Draft, isBuildable, lacking, place, placed } from './draft';
import { FROM_LEVEL } from './schedule';

export interface Stations {
  depot: Tile;
  /** One for each source that can be reached. */
  seats: Tile[];
  mineralSeat?: Tile;
}

/** A hauler takes five ticks over a swamp with its load, and one without. */
const SWAMP_STEPS = 3;

function standingContainer(draft: Draft, tiles: readonly Tile[]): Tile | undefined {
  return tilesOf(draft.standing, STRUCTURE_CONTAINER).find(tile => tiles.includes(tile) && !draft.kept[tile]);
}

function placeContainer(draft: Draft, tile: Tile, level: number): void {
  const planned = placed(draft, STRUCTURE_CONTAINER);
  const count = new Set([...planned, ...tilesOf(draft.standing, STRUCTURE_CONTAINER), tile]).size;
  if (count <= CONTROLLER_STRUCTURES.container[8]) place(draft, STRUCTURE_CONTAINER, tile, level);
  draft.kept[tile] = 1;
}

function placeSeat(draft: Draft, deposit: Tile, steps: Distances, level: number): Tile | undefined {
  const seats = neighbours(deposit).filter(tile => draft.walk[tile] !== BLOCKED && steps[tile] !== UNREACHED);
  const isTaken = (tile: Tile): boolean => placed(draft, STRUCTURE_CONTAINER).includes(tile);
  const seat = standingContainer(draft, seats) ?? minBy(seats, tile => steps[tile] + (isTaken(tile) ? 10 : 0));
  if (seat !== undefined) placeContainer(draft, seat, level);
  return seat;
}

export function placeStations(draft: Draft, storage: Tile): Stations | undefined {
  const { controller, sources, mineral } = draft;
  const steps = distanceMap(draft.walk, [storage]);
  const seats = sources.flatMap(source => placeSeat(draft, source, steps, FROM_LEVEL.container) ?? []);
  const mineralSeat = mineral === undefined ? undefined : placeSeat(draft, mineral, steps, FROM_LEVEL.mineral);
  if (mineral !== undefined) place(draft, STRUCTURE_EXTRACTOR, mineral);

  // Upgraders must crowd neither the miners nor the storage, where there is any choice.
  const clear = blocking(draft.walk, [
    ...sources.flatMap(neighbours),
    ...neighbours(storage),
    ...placed(draft, 'container'),
  ]);
  const slog = draft.walk.map((cost, tile) => (cost !== BLOCKED && isSwamp(draft.terrain, tile) ? SWAMP_STEPS : cost));
  const haul = weightedDistanceMap(slog, [storage]);
  const depot =
    standingContainer(
      draft,
      tilesInRange(controller, UPGRADE_RANGE).filter(tile => clear[tile] !== BLOCKED),
    ) ??
    chooseDepot(clear, controller, haul) ??
    chooseDepot(draft.walk, controller, haul);
  if (depot === undefined) return undefined;
  placeContainer(draft, depot, FROM_LEVEL.container);
  for (const tile of [...seatsAround(draft.walk, depot, controller), ...sources.flatMap(neighbours)])
    draft.kept[tile] = 1;
  return { depot, seats, mineralSeat };
}

/** A link beside each source's container and beside the depot, the farthest source first; none where it would block. */
export function placeStationLinks(
  draft: Draft,
  { depot, seats }: Stations,
  storage: Tile,
  lanes: readonly Tile[],
): void {
  const [farthest, ...others] = [...seats].sort((a, b) => range(b, storage) - range(a, storage));
  for (const station of [depot, ...(seats.length > 0 ? [farthest] : []), ...others]) {
    const hasOne = placed(draft, STRUCTURE_LINK).some(link => range(link, station) <= 1 && range(link, storage) > 2);
    if (hasOne || lacking(draft, STRUCTURE_LINK) === 0) continue;
    const spots = neighbours(station).filter(
      tile => isBuildable(draft, tile) && !lanes.includes(tile) && !placed(draft, STRUCTURE_CONTAINER).includes(tile),
    );
    const merit = (tile: Tile): number =>
      station === depot ? seatsAround(draft.walk, tile, draft.controller).length : -draft.kept[tile];
    const link = maxBy(spots, tile => merit(tile) - range(tile, storage) / 100);
    if (link !== undefined) place(draft, STRUCTURE_LINK, link);
  }
}
