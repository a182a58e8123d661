// What a player has, in energy, by what the engine stores. So it holds for any bot.
import _ from 'lodash';
import '../util/game-constants';
import { valueOfResource, valueOfResources } from '../../src/rules/worth';
import type { RoomObject } from '../engine/objects';
import { partsOf } from '../world/books';
import type { Player } from '../world/player';
import type { World } from '../world/world';

/** What the three ticks of spawning a part would earn in other creeps, between a young colony and a grown one. */
const SPAWN_TIME_PER_PART = 20;

/** What the ghodium for another one costs. */
const SAFE_MODE_WORTH = SAFE_MODE_COST * valueOfResource(RESOURCE_GHODIUM);

export const NUKE_PRICE = NUKER_ENERGY_CAPACITY + NUKER_GHODIUM_CAPACITY * valueOfResource(RESOURCE_GHODIUM);

/** A reserver's price, for each tick of reservation that it makes. */
const RESERVATION_WORTH = (BODYPART_COST.claim + BODYPART_COST.move) / CREEP_CLAIM_LIFE_TIME;

/** Energy, spawn time and boosts. */
export function priceOfCreep({ body }: RoomObject): number {
  return _.sum(body as BodyPartDefinition[], ({ type, boost }: BodyPartDefinition) => {
    const price = BODYPART_COST[type] + SPAWN_TIME_PER_PART;
    if (!boost) return price;
    return price + LAB_BOOST_ENERGY + LAB_BOOST_MINERAL * valueOfResource(boost as ResourceConstant);
  });
}

export function lifeLeftIn(creep: RoomObject, time: number): number {
  if (!creep.ageTime) return priceOfCreep(creep);
  const life = partsOf(creep).includes(CLAIM) ? CREEP_CLAIM_LIFE_TIME : CREEP_LIFE_TIME;
  return (priceOfCreep(creep) * (Number(creep.ageTime) - time)) / life;
}

const isArmed = (creep: RoomObject): boolean =>
  _.intersection(partsOf(creep), [ATTACK, RANGED_ATTACK, HEAL]).length > 0;

function worthOfBuilding({ type, hits = 0, hitsMax, progress = 0 }: RoomObject): number {
  if (type === 'constructionSite') return progress;
  if (!(type in CONSTRUCTION_COST)) return 0;
  if (type === STRUCTURE_RAMPART || type === STRUCTURE_WALL) return hits * REPAIR_COST;
  return Math.max(0, CONSTRUCTION_COST[type as BuildableStructureConstant] - (Number(hitsMax) - hits) * REPAIR_COST);
}

function worthOfController({ safeModeAvailable, reservation }: RoomObject, player: string, time: number): number {
  const { user, endTime = 0 } = (reservation ?? {}) as { user?: string; endTime?: number };
  if (user === undefined) return Number(safeModeAvailable ?? 0) * SAFE_MODE_WORTH;
  const worth = (endTime - time) * RESERVATION_WORTH;
  return user === player ? worth : -worth;
}

function worthOf(object: RoomObject, player: string, time: number): number {
  const { type, store = {}, energy } = object;
  if (type === 'controller') return worthOfController(object, player, time);
  if (type === 'energy') return Number(energy ?? 0);
  if (type === 'tombstone' || type === 'ruin') return store.energy ?? 0;
  const goods = valueOfResources(store);
  if (type !== 'creep') return goods + worthOfBuilding(object);
  if (isArmed(object)) return goods;
  return goods + lifeLeftIn(object, time);
}

export interface Wealth {
  /** Stores, buildings, barriers, workers, safe modes, and what has gone into controllers. */
  lasting: number;
  /** The fighters' remaining lives, which are worth something only while there is somebody to fight. */
  fighters: number;
}

/** What belongs to nobody counts too, since the player is the only one there who mines and builds. */
export function wealthOf(world: World, { id, record }: Player): Wealth {
  const { time } = world;
  const objects = world.engine.storage.peek<RoomObject>('rooms.objects').filter(({ user }) => !user || user === id);
  const { energyControl, creepsProduced = 0 } = record.counters;
  const fighters = objects.filter(object => object.type === 'creep' && isArmed(object));
  return {
    lasting: _.sum(objects, each => worthOf(each, id, time)) + energyControl - creepsProduced * SPAWN_TIME_PER_PART,
    fighters: _.sum(fighters, creep => lifeLeftIn(creep, time)),
  };
}
