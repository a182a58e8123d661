// Tells the player once of each nuke on a colony, and of its landing.
import type { Colony } from '../colony/colony';
import { alert, log } from '../runtime/journal';
import { UNTIL_TICK } from '../runtime/state/shapes';
import { table } from '../runtime/state/tables';
import { nukesIn } from '../threat/nukes';
import { describeStructures } from '../world/structures';
import { beyondSaving } from './barriers/nuke-ramparts';

/** For each room, the landing tick of the last nuke that the player was told of. */
const warned = table('nukeWarnings', {
  keyedBy: 'room',
  ...UNTIL_TICK,
  onDrop: (_landTime, room) => log('nuke', `${room}: the last nuke has landed.`),
});

export function warnOfNukes(colony: Colony): void {
  const { name } = colony;
  const news = nukesIn(name).filter(({ landTime }) => landTime > (warned()[name] ?? 0));
  if (news.length === 0) return;
  const times = news.map(({ landTime }) => landTime);
  const lost = describeStructures(beyondSaving(colony));
  const nukes = news.length === 1 ? 'a nuke lands' : `${news.length} nukes land, the first`;
  warned()[name] = Math.max(...times);
  const ticks = Math.min(...times) - Game.time;
  const remark = lost ? ` No rampart can save ${lost}.` : '';
  alert('nuke', `${name}: ${nukes} in ${ticks} ticks.${remark}`);
}
