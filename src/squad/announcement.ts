// What the player is told of a squad that is being raised.
import _ from 'lodash';
import type { Boosts } from '../rules/boosts';
import { type Composition, priceOf } from '../rules/team';
import { sumBy } from '../util/lists';
import { baseIn } from '../world/intel/bases';
import type { SquadPlan } from './assessment';

const SQUAD_NAMES: Record<number, string> = { 1: 'a single', 2: 'a duo', 4: 'a quad' };

/** For example "20 ATTACK (XUH2O) and 10 HEAL". */
function describeParts(members: Composition, boosts: Boosts): string {
  const types = _.uniq(members.flatMap(Object.keys) as BodyPartConstant[]);
  const described: string[] = [];
  for (const type of types) {
    const count = sumBy(members, parts => parts[type] ?? 0);
    if (type === MOVE || count === 0) continue;
    const boost = boosts[type] ? ` (${boosts[type]})` : '';
    described.push(`${count} ${type.toUpperCase()}${boost}`);
  }
  return described.join(' and ');
}

/** `index` is the squad's place in the plan's force, and `raised` is how many squads of that force there are already. */
export function announce(room: string, squadPlan: SquadPlan, index: number, raised: number): string {
  const { home, force, boosts, landTime } = squadPlan;
  const members = force[index];
  const sentences = [
    `${home} sends ${SQUAD_NAMES[members.length]} to ${room}, with ${describeParts(members, boosts)}, for ${priceOf(members)} energy.`,
  ];
  if (raised < force.length - 1) sentences.push('Another will follow.');
  if (landTime !== undefined) sentences.push('It goes in when the nuke has landed.');
  else if (raised === 0 && baseIn(room).hasSafeMode)
    sentences.push(
      'The owner has a safe mode in hand, so expect only to make it spend that. The attack goes on when it has run out.',
    );
  return sentences.join(' ');
}
