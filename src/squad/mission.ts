// One squad as a mission: it asks for the members that it lacks, and fights by its record in Memory.
import { colonyIn } from '../colony/colony';
import { homeFor } from '../colony/nearest';
import { type MissionType, wake } from '../mission/mission';
import { standBy } from '../movement/moves';
import { orderFor } from '../combat/orders';
import { type Squad, squads, squadsFor } from './record';
import { recruitFor } from './recruiting';
import { runSquad } from './squad';

const DOING: Record<Squad['phase'], string> = {
  forming: 'gathering with its squad, to go to',
  marching: 'marching with its squad to',
  fighting: 'fighting with its squad in',
  resting: 'being healed with its squad, to go back into',
};

export const squad: MissionType<undefined> = {
  name: 'squad',
  roles: ['fighter'],
  list: () => Object.entries(squads()).map(([id, record]) => [id, record && homeFor(record.home)]),
  period: 10,
  rank: 'vital',
  fights: true,
  worksOutside: true,
  // A squad that stood still under towers would die, so one that has set out goes on.
  defends({ target }) {
    const record = squads()[target];
    return !!record && (record.phase !== 'forming' || colonyIn(record.room) !== undefined);
  },

  plan({ target, creeps }) {
    const record = squads()[target];
    if (record?.phase !== 'forming') return { state: undefined };
    const missing = [...record.members.entries()].filter(([slot]) =>
      creeps.every(({ memory }) => memory.slot !== slot),
    );
    return { state: undefined, spawns: recruitFor(record.room, record.home, missing, record.boosts) };
  },

  run(_state, mission, creeps) {
    const record = squads()[mission.target];
    const order = record && orderFor(record.room);
    if (!record || !order || record.outcome) return;
    const { phase } = record;
    // The stall detector skips the members: a squad judges its progress as a whole, by the damage that it does.
    creeps.forEach(standBy);
    record.outcome = runSquad(
      mission.target,
      record,
      order,
      squadsFor(record.room).flatMap(([, other]) => (other === record ? [] : [other])),
    );
    if (record.phase !== phase) wake(mission);
  },

  explain(_unit, _state, { target }) {
    const record = squads()[target];
    return record ? `${DOING[record.phase]} ${record.room}` : 'done with its squad';
  },
};
