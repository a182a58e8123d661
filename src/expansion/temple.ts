// A controller at RCL 8 takes only 15 energy a tick. A temple is unclaimed at RCL 8 and claimed again, so that it takes
// the other colonies' surplus for GCL.
import { isUnderAttack } from '../colony/attack';
import { allColonies, type Colony } from '../colony/colony';
import { parentFor } from '../colony/nearest';
import { hostilesComing } from '../colony/warnings';
import type { MissionType } from '../mission/mission';
import { isPausedByPlayer } from '../mission/pausing';
import { missionId, transfer } from '../mission/registry';
import { PRIORITY } from '../mission/spawning/priority';
import { near, travel } from '../movement/travel';
import { log } from '../runtime/journal';
import { setting } from '../runtime/settings/settings';
import { beginHandover } from '../runtime/state/handover';
import { ticksToLanding } from '../threat/nukes';
import { isAvoided } from '../world/intel/intel';
import { unclaim } from '../world/news';
import { placeOf } from '../world/place';
import type { Unit } from '../world/units';
import { claimerFrom, claimRefusal, hasPathTo, spareLevels, stakeClaim } from './claims';

const isDue = ({ name, controller }: Colony): boolean => controller.level === 8 && setting('temple', name);

/** The room has no towers that work until it is back at RCL 3, and another colony has to stand in if the claim fails. */
function objectionTo(colony: Colony): string | undefined {
  const { name } = colony;
  if (isUnderAttack(colony) || hostilesComing(colony).length > 0) return 'hostiles are near';
  if (ticksToLanding(name) < Infinity) return 'a nuke is on its way';
  const parent = parentFor(name);
  if (!parent || !hasPathTo(name)) return 'no other colony is near enough to claim it again';
  if (isPausedByPlayer(parent) || isAvoided(name))
    return `a pause or bot.avoid would keep ${parent.name} from claiming it`;
  if (spareLevels() < 0 || claimRefusal()) return 'the game would refuse a new claim';
  return undefined;
}

/** The claimer is beside the controller, so the room is ours again in the next tick. */
function startOver(unit: Unit, { name, controller }: Colony): void {
  if (!unclaim(controller)) return;
  beginHandover(name);
  stakeClaim(name);
  transfer(unit, missionId('claiming', name));
  log('claim', `${name} is a temple, and starts again from RCL 1.`);
}

export const temple: MissionType<undefined> = {
  name: 'temple',
  roles: ['claimer'],
  list: () =>
    allColonies()
      .filter(isDue)
      .map(colony => [colony.name, colony]),
  period: 50,
  rank: 'routine',

  plan({ colony, creeps }) {
    if (creeps.length > 0 || objectionTo(colony)) return { state: undefined };
    const reason = `the temple ${colony.name} has reached RCL 8`;
    return {
      state: undefined,
      spawns: [{ role: 'claimer', priority: PRIORITY.settling, parts: claimerFrom(colony), reason }],
    };
  },

  runCreep(unit, _state, { colony }) {
    if (!travel(unit, near(placeOf(colony.controller)))) return;
    if (isDue(colony) && !objectionTo(colony)) startOver(unit, colony);
  },

  explain(_unit, _state, { colony }) {
    const objection = objectionTo(colony);
    if (objection) return `waiting to claim the temple again, because ${objection}`;
    return 'going to claim the temple again';
  },
};
