// Construction sites. The game does not say who placed one, so Picket keeps a list of its own, and leaves the player's.
import * as v from 'valibot';
import { type Tile, xOf, yOf } from '../grid/tile';
import { accepted, act } from '../runtime/intents';
import { alert, log } from '../runtime/journal';
import { saveNow } from '../runtime/state/memory';
import { textOf } from '../runtime/state/shapes';
import { table } from '../runtime/state/tables';
import { perTick } from '../runtime/tick';
import { describePlace, placeOf, positionOf, tilesUnder } from './place';
import { ownSites } from './structures';

/** A site is in the game's list only from the next tick. */
const justPlaced = perTick(() => new Set<string>());

const placesOfSites = perTick(() => Object.values(Game.constructionSites).map(site => describePlace(placeOf(site))));

/** The type of each site that Picket has placed, by its place. */
const placed = table('sites', {
  keyedBy: 'object',
  shape: textOf<StructureConstant>(),
  isLive: (_type, place) => placesOfSites().includes(place) || justPlaced().has(place),
});

/** The player's sites are in the way once they take this share of the account's. */
const CROWDING_SHARE = 0.8;

/** `isBlocked` is set while the player knows that their own sites hold up Picket's. */
const limit = table('siteLimit', {
  keyedBy: 'name',
  shape: v.literal(true),
  isLive: () => placesOfSites().length >= MAX_CONSTRUCTION_SITES * CROWDING_SHARE,
});

export const isPlacedByPicket = (site: ConstructionSite): boolean =>
  placed()[describePlace(placeOf(site))] === site.structureType;

function tellOfLimit(): void {
  const others = Object.values(Game.constructionSites).filter(site => !isPlacedByPicket(site)).length;
  if (limit().isBlocked || others < MAX_CONSTRUCTION_SITES * CROWDING_SHARE) return;
  limit().isBlocked = true;
  alert(
    'waiting',
    `Building waits: ${others} of the account's ${MAX_CONSTRUCTION_SITES} construction sites are not Picket's. To remove all that are not begun: _.filter(Game.constructionSites, { progress: 0 }).map(site => site.remove())`,
  );
}

/**
 * Tells whether the site was placed. It fails while the tile has a site, or all the account's sites are in use. No rampart
 * is begun under a foreign creep, which it would shield.
 */
export function placeSite(room: Room, tile: Tile, type: BuildableStructureConstant): boolean {
  if (tilesUnder(ownSites(room)).includes(tile)) return false;
  if (type === STRUCTURE_RAMPART && tilesUnder(room.find(FIND_HOSTILE_CREEPS)).includes(tile)) return false;
  const place = { room: room.name, tile };
  const code = room.createConstructionSite(xOf(tile), yOf(tile), type);
  if (code === ERR_FULL) {
    tellOfLimit();
    return false;
  }
  if (code !== OK) return accepted('createConstructionSite', { name: type, pos: positionOf(place) }, code);
  placed()[describePlace(place)] = type;
  justPlaced().add(describePlace(place));
  saveNow();
  return true;
}

/** Removes those of the sites that Picket placed. */
export function removeOwnSites(sites: readonly ConstructionSite[]): void {
  for (const site of sites.filter(isPlacedByPicket)) act(site, 'remove');
}

/** Removes a site, whoever placed it, for something that a colony cannot live without. */
export function displaceSite(site: ConstructionSite, forWhat: string): void {
  if (!act(site, 'remove')) return;
  if (isPlacedByPicket(site)) return;
  log('base', `Your site for a ${site.structureType} at ${describePlace(placeOf(site))} gives way to ${forWhat}.`);
}
