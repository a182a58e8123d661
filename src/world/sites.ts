// Construction sites. The game does not say who placed one, so Picket keeps a list of its own, and leaves the player's.
import { type Tile, xOf, yOf } from '../grid/tile';
import { accepted, act } from '../runtime/intents';
import { alert, log } from '../runtime/journal';
import { prune, section } from '../runtime/state/memory';
import { perTick } from '../runtime/tick';
import { describePlace, placeOf, positionOf, tilesUnder } from './place';
import { ownSites } from './structures';

/** The type of each site that Picket has placed, by its place. */
const placed = section<StructureConstant>('sites');

/** A site is in the game's list only from the next tick. */
const justPlaced = perTick(() => new Set<string>());

/** `isBlocked` is set while the player knows that their own sites hold up Picket's. */
const limit = section<true>('siteLimit');

/** The player's sites are in the way once they take this share of the account's. */
const CROWDING_SHARE = 0.8;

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
  if (code === ERR_FULL) tellOfLimit();
  else if (code !== OK) accepted('createConstructionSite', { name: type, pos: positionOf(place) }, code);
  if (code !== OK) return false;
  placed()[describePlace(place)] = type;
  justPlaced().add(describePlace(place));
  return true;
}

/** Removes those of the sites that Picket placed. */
export function removeOwnSites(sites: readonly ConstructionSite[]): void {
  for (const site of sites.filter(isPlacedByPicket)) act(site, 'remove');
}

/** Removes a site, whoever placed it, for something that a colony cannot live without. */
export function displaceSite(site: ConstructionSite, forWhat: string): void {
  if (act(site, 'remove') && !isPlacedByPicket(site))
    log('base', `Your site for a ${site.structureType} at ${describePlace(placeOf(site))} gives way to ${forWhat}.`);
}

export function forgetFinishedSites(): void {
  const standing = Object.values(Game.constructionSites).map(site => describePlace(placeOf(site)));
  prune(placed(), (_type, place) => standing.includes(place) || justPlaced().has(place));
  if (standing.length < MAX_CONSTRUCTION_SITES * CROWDING_SHARE) delete limit().isBlocked;
}
