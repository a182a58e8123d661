// One squad as a mission: it asks for the members that it lacks, and fights by its record in Memory.
import { colonyIn } from '../colony/colony';
import { homeFor } from '../colony/nearest';
import { orderFor } from '../combat/orders';
import { type MissionType, wake } from '../mission/mission';
import { standBy } from '../movement/moves';
import { describePlace } from '../world/place';
import { isOutmatched, type Squad, squads, squadsFor } from './record';
import { recruitFor } from './recruiting';
import { awaitsNuke, runSquad } from './squad';

const DOING: Record<Squad['phase'], string> = {
  forming: 'gathering with its squad, to go to',
  marching: 'marching with its squad to',
  fighting: 'fighting with its squad in',
  resting: 'being healed with its squad, to go back into',
};

/** For example "breaking W7N5 20,14, because it is the cheapest way in". */
export function describeObjective({ room, objective, objectiveReason }: Squad): string | undefined {
  if (objective === undefined) return undefined;
  const place = describePlace({ room, tile: objective });
  if (!objectiveReason) return `breaking ${place}`;
  return `breaking ${place}, because ${objectiveReason}`;
}

function describeSquad(record: Squad): string {
  const { room, phase } = record;
  if (phase === 'resting' && isOutmatched(record))
    return `falling back with its squad from stronger fighters in ${room}`;
  if (phase === 'resting' && awaitsNuke(record)) return `waiting with its squad for the nuke to land on ${room}`;
  const doing = `${DOING[phase]} ${room}`;
  const objective = describeObjective(record);
  if (objective && phase === 'fighting') return `${doing}, ${objective}`;
  return `${doing}, because ${orderFor(room)?.reason ?? 'you have ordered it'}`;
}

export const squad: MissionType<undefined> = {
  name: 'squad',
  roles: ['fighter'],
  lasting: { records: squads, homeOf: id => homeFor(squads.get(id)!.home) },
  period: 10,
  rank: 'vital',
  fights: true,
  worksOutside: true,
  // A squad that stood still under towers would die, so one that has set out goes on.
  defends({ target }) {
    const record = squads.get(target);
    if (!record) return false;
    return record.phase !== 'forming' || colonyIn(record.room) !== undefined;
  },

  review({ target }) {
    const record = squads.get(target);
    if (record && !orderFor(record.room)) squads.discard(target);
  },
  plan({ target, creeps }) {
    const record = squads.get(target);
    if (record?.phase !== 'forming') return { state: undefined };
    const missing = [...record.members.entries()].filter(([slot]) =>
      creeps.every(({ memory }) => memory.slot !== slot),
    );
    return { state: undefined, spawns: recruitFor(record.room, record.home, missing, record.boosts) };
  },

  run(_state, mission, creeps) {
    const record = squads.get(mission.target);
    if (!record || record.outcome) return;
    const order = orderFor(record.room);
    if (!order) return;
    const { phase } = record;
    // The stall detector skips the members: a squad judges its progress as a whole, by the damage that it does.
    creeps.forEach(standBy);
    const fellows = squadsFor(record.room)
      .map(([, other]) => other)
      .filter(other => other !== record);
    record.outcome = runSquad(mission.target, record, order, fellows);
    if (record.phase !== phase) wake(mission);
  },

  explain(_unit, _state, { target }) {
    const record = squads.get(target);
    if (!record) return 'done with its squad';
    return describeSquad(record);
  },
};
