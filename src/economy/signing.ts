// Signs a colony's controller with the player's text. Upgraders stand too far from it, so one small creep is sent.
import type { Colony } from '../colony/colony';
import type { MissionType } from '../mission/mission';
import { PRIORITY } from '../mission/spawning/priority';
import { retire } from '../mission/registry';
import { near, travel } from '../movement/travel';
import { setting } from '../runtime/settings/settings';
import { placeOf } from '../world/place';
import { perform, type Unit } from '../world/units';

/** A rival who keeps signing it costs no more than one MOVE part in this time. */
const PERIOD = 500;

/** The game's own notices cannot be signed over. */
function needsSign({ sign }: StructureController, { name }: Colony): boolean {
  const text = setting('sign', name);
  if (text === '' || sign?.text === text) return false;
  return sign?.username !== SYSTEM_USERNAME;
}

/** For a creep of the colony that stands beside a controller. */
export function sign(unit: Unit, controller: StructureController, colony: Colony): void {
  if (needsSign(controller, colony)) perform(unit, 'signController', controller, setting('sign', colony.name));
}

export const signing: MissionType<undefined> = {
  name: 'signing',
  roles: ['signer'],
  period: PERIOD,
  rank: 'routine',
  worksOutside: true,

  plan({ colony, creeps }) {
    if (creeps.length > 0 || !needsSign(colony.controller, colony)) return { state: undefined, spawns: [] };
    const reason = 'the controller has to be signed';
    return { state: undefined, spawns: [{ role: 'signer', priority: PRIORITY.industry, parts: { move: 1 }, reason }] };
  },

  runCreep(unit, _state, { colony }) {
    const { controller } = colony;
    if (!needsSign(controller, colony)) retire(unit);
    else if (travel(unit, near(placeOf(controller)))) sign(unit, controller, colony);
  },

  /** Where the controller is walled in, the signer waits out its life, so that no other is sent. */
  patience: () => CREEP_LIFE_TIME,
  explain: () => 'going to sign the controller',
};
