// How long armed hostiles are taken to be in a room that is not ours.
import * as v from 'valibot';
import { hasLiving } from '../../rules/damage';
import { FLAG, MAYBE_NUMBER, NUMBER, TEXTS } from '../../runtime/state/shapes';
import { bodyOfHostile, isInvader, packHostile } from '../hostiles';

export const RAID = v.object({
  /** The raiders are taken to be in the room until this tick. */
  until: NUMBER,
  /** The raiders are all NPC invaders, who hunt whatever is in the room, and never leave it. */
  isNpc: FLAG,
  /** The packed bodies of the hostiles that were there when we last saw a raider. */
  hostileBodies: v.optional(TEXTS),
  /** Until this tick, the raiders are out of the way of some of our work in the room. */
  passableUntil: MAYBE_NUMBER,
});
export type Raid = v.InferOutput<typeof RAID>;

/** A player's creeps that are out of our sight for this long have probably moved on. */
const UNSEEN_TICKS = 300;

/** A raider that hops over the border is back within this many ticks. */
const HOP_TICKS = 10;

const WEAPONS: readonly BodyPartConstant[] = [ATTACK, RANGED_ATTACK];

function raidersAmong(hostiles: readonly AnyCreep[]): AnyCreep[] {
  // A weapon that has been shot away counts while a healer could mend it.
  const hasHealer = hostiles.some(hostile => hasLiving(bodyOfHostile(hostile), HEAL));
  const isUsable = ({ hits }: BodyPartDefinition): boolean => hits > 0 || hasHealer;
  return hostiles.filter(hostile => bodyOfHostile(hostile).some(part => WEAPONS.includes(part.type) && isUsable(part)));
}

/** The raid once its raiders are seen to be gone. A player's raiders may only have hopped over the border. */
function cutShort(raid: Raid): Raid {
  const ticksLeft = raid.isNpc ? 0 : HOP_TICKS;
  return { ...raid, until: Math.min(raid.until, Game.time + ticksLeft) };
}

/** The raid after a look at the room's hostiles. A room that is seen to be empty opens again. */
export function raidAfter(raid: Raid | undefined, hostiles: readonly AnyCreep[]): Raid | undefined {
  const raiders = raidersAmong(hostiles);
  if (raiders.length === 0) return raid && cutShort(raid);
  const hostileBodies = hostiles.map(packHostile).filter(Boolean);
  const life = Math.max(...raiders.map(({ ticksToLive }) => ticksToLive ?? CREEP_LIFE_TIME));
  if (raiders.every(isInvader)) return { until: Game.time + life, isNpc: true, hostileBodies };
  return { until: Game.time + Math.min(life, UNSEEN_TICKS), hostileBodies, passableUntil: raid?.passableUntil };
}
