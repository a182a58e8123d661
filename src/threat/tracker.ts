// The threats in each room that we can see, read once a tick.
import { terrainCosts } from '../grid/costs';
import { type Tile, range, tileOf } from '../grid/tile';
import { perTick } from '../runtime/tick';
import { minBy } from '../util/lists';
import { energyOf } from '../world/energy';
import { enemiesIn, isAlly, isKeeper, isProtected } from '../world/hostiles';
import { intelOf } from '../world/intel';
import type { Place } from '../world/place';
import { structures } from '../world/structures';
import { terrainOf } from '../world/terrain';
import { wallsOf } from '../world/walls';
import { nukesIn } from './nukes';
import { type Threat, type ThreatKind, threatOfLair, threatOfNuke, threatOfTower, threatsOfCreep } from './threat';

const tracked = perTick(() => new Map<string, Threat[]>());

/** Where each enemy stands, and where it stood last tick. */
let positions = new Map<string, Tile>();
let lastPositions = positions;

/** An enemy that is back within this many ticks has only stepped out. */
export const LULL = 300;

/** When each enemy was seen in a room of ours. */
const sightings = new Map<string, { first: number; last: number }>();

function isPosted(creep: AnyCreep, room: Room): boolean {
  return (
    isKeeper(creep) &&
    [...room.find(FIND_SOURCES), ...room.find(FIND_MINERALS)].some(({ pos }) => creep.pos.isNearTo(pos))
  );
}

function readThreats(room: Room): Threat[] {
  const { name, controller } = room;
  const nukes = nukesIn(name).map(({ tile, landTime }) => threatOfNuke(tile, landTime - Game.time));
  const enemies = enemiesIn(room);
  const { keepers, owner, core } = intelOf(name) ?? {};
  for (const { id, pos } of enemies) {
    positions.set(id, tileOf(pos));
    if (controller?.my) sightings.set(id, { first: sightings.get(id)?.first ?? Game.time, last: Game.time });
  }
  if ((enemies.length === 0 && !keepers && !owner && !core) || isProtected(room)) return nukes;

  const ground = controller?.my ? wallsOf(room).enemyGround : terrainCosts(terrainOf(name));
  const towers = structures(room, STRUCTURE_TOWER).filter(
    tower => !controller?.my && !tower.my && !isAlly(tower.owner.username) && energyOf(tower) > 0 && (owner ?? core),
  );
  return [
    ...enemies.flatMap(creep => threatsOfCreep(creep, ground, lastPositions.get(creep.id), isPosted(creep, room))),
    ...towers.map(threatOfTower),
    ...structures(room, STRUCTURE_KEEPER_LAIR).flatMap(lair => threatOfLair(lair, ground)),
    ...nukes,
  ];
}

export function trackThreats(): void {
  [lastPositions, positions] = [positions, new Map<string, Tile>()];
  for (const [id, { last }] of sightings) if (Game.time - last > LULL) sightings.delete(id);
  for (const name in Game.rooms) {
    const threats = readThreats(Game.rooms[name]);
    if (threats.length > 0) tracked().set(name, threats);
  }
}

export const threatsIn = (room: string): readonly Threat[] => tracked().get(room) ?? [];

export const wasHereLastTick = (enemy: string): boolean => lastPositions.has(enemy);

export const isNewcomer = (enemy: string): boolean => sightings.get(enemy)?.first === Game.time;

export const isStanding = (enemy: string): boolean => lastPositions.get(enemy) === positions.get(enemy);

function closest({ room, tile }: Place, counts: (threat: Threat) => boolean): Threat | undefined {
  return minBy(threatsIn(room), threat => (counts(threat) ? range(threat.tile, tile) : Infinity));
}

/** Among those that can hurt a creep. */
export const closestThreatTo = (creep: Place): Threat | undefined =>
  closest(creep, ({ hurts }) => hurts.includes('creeps'));

export const closestOfKind = (place: Place, kind: ThreatKind): Threat | undefined =>
  closest(place, threat => threat.kind === kind);
