// What Picket found on the account, what it does with each thing, and what waits for the player.
import _ from 'lodash';
import { foreignKeys } from '../../account/foreign-memory';
import { allColonies, type Colony, colonyIn } from '../../colony/colony';
import {
  boughtByHand,
  inheritedResources,
  keptResources,
  leftoverStoresIn,
  takeoverTime,
} from '../../colony/inherited';
import { freeLevels } from '../../expansion/claims';
import { listOf, type Resources, without } from '../../rules/resources';
import { setting } from '../../runtime/settings/settings';
import { MEMORY_LIMIT } from '../../runtime/state/parsed-memory';
import { playersOrders } from '../../trade/market-orders';
import { describeCounts, sumBy } from '../../util/lists';
import { allAllies } from '../../world/intel/diplomacy';
import { allStructures, describeStructures, isForeign, ownStructures } from '../../world/structures';
import { allUnits, hasOwnName } from '../../world/units';

/** Only the largest keys are listed, to keep the report short. */
const SHOWN_KEYS = 8;

/** A section that has no lines is left out. */
function headed(title: string, lines: readonly string[]): string[] {
  if (lines.length === 0) return [];
  return [title, ...lines.map(line => `  ${line}`)];
}

const largestFirst = (resources: Resources): [ResourceConstant, number][] =>
  _.sortBy(listOf(resources), ([, amount]) => -amount);

export const describeResources = (resources: Resources): string =>
  largestFirst(resources)
    .map(([resource, amount]) => `${amount} ${resource}`)
    .join(', ');

const kilobytes = (characters: number): string => `${Math.ceil(characters / 1024)} KB`;

function describeColony({ name, room, controller, spawns, store }: Colony): string {
  const built = allStructures(room).filter(one => one.structureType in CONSTRUCTION_COST && !isForeign(one));
  const isShutIn = store?.structureType !== STRUCTURE_STORAGE && ownStructures(room, STRUCTURE_STORAGE).length > 0;
  const leftover = describeStructures(leftoverStoresIn(room));
  const buildings = describeStructures(_.sortBy(built, 'structureType')) || 'nothing built';
  const sentences = [`${name}, RCL ${controller.level}: ${buildings}.`];
  if (spawns.length === 0) sentences.push('It has no spawn, so another colony builds one if it can.');
  if (isShutIn) sentences.push('No creep can walk to its storage, which is not used until you open a path.');
  if (leftover)
    sentences.push(
      `A former owner left resources in ${leftover}: those are used up or emptied before they are cleared away.`,
    );
  return sentences.join(' ');
}

const isBuiltUp = (room: Room): boolean =>
  allStructures(room).filter(one => one.structureType in CONSTRUCTION_COST).length > 1;

function willExpand(): boolean {
  if (!setting('expand')) return false;
  return freeLevels() > 0 && allColonies().length < setting('maxColonies');
}

function colonyLines(): string[] {
  const lines = allColonies().map(describeColony);
  const rooms = allColonies().map(({ room }) => room);
  if (rooms.some(isBuiltUp))
    lines.push(
      'What stands is used where it is, and what is missing is added. Only bot.rebuild and bot.dismantle demolish any of it.',
      'Roads and empty containers that Picket has no use for are left to decay.',
    );

  const open = rooms.flatMap(room => ownStructures(room, STRUCTURE_RAMPART)).filter(({ isPublic }) => isPublic).length;
  if (open > 0) lines.push(`Public ramparts: ${open}. They are closed, and opened only for an ally who is at them.`);

  const abroad = Object.values(Game.constructionSites).filter(({ pos }) => !colonyIn(pos.roomName)).length;
  if (abroad > 0)
    lines.push(
      `Construction sites in other rooms: ${abroad}. They are left as they are, and count against the account's ${MAX_CONSTRUCTION_SITES}.`,
    );

  if (willExpand())
    lines.push(
      `The GCL allows more rooms (${freeLevels()}), which it will claim. To stop that: bot.set('expand', false)`,
    );
  return lines;
}

function describeAllies(): string {
  const allies = allAllies();
  if (allies.length > 0) return `${allies.join(', ')}. Any other player's creep in a colony is shot.`;
  return "None, so any other player's creep in a colony is shot. To name them: bot.set('allies', ['Ada'])";
}

function resourcesLines(): string[] {
  const lines: string[] = [];
  const kept = describeResources(keptResources());
  if (kept)
    lines.push(
      `Kept: ${kept}.`,
      'None of that is sold, dropped, or fed to the labs, the factory, the power spawn or the nuker. It may be moved between your own stores.',
      'Energy still keeps the colonies running and safe, and boosts still go to the defenders of a colony.',
    );
  const released = describeResources(without(inheritedResources(), keptResources()));
  if (released) lines.push(`Released: ${released}.`);
  const bought = describeResources(boughtByHand());
  if (bought) lines.push(`Bought by you, and so not sold before bot.release(): ${bought}.`);
  return lines;
}

function orderLines(): string[] {
  const orders = playersOrders().map(({ type, remainingAmount, resourceType, price, roomName }) => {
    const where = roomName ? ` in ${roomName}` : '';
    return `${type} ${remainingAmount} ${resourceType} at ${price}${where}`;
  });
  if (orders.length === 0) return [];
  return [
    ...orders,
    'They stand as they are. What a sell order needs stays in its terminal, and what these buy orders bring is kept.',
  ];
}

function creepLines(): string[] {
  const lines: string[] = [];
  const foreign = allUnits().filter(unit => !hasOwnName(unit) && !unit.memory.isManual);
  const [adopted, idle] = _.partition(foreign, ({ memory }) => memory.role);
  if (adopted.length > 0) {
    const roles = describeCounts(_.countBy(adopted, ({ memory }) => memory.role));
    lines.push(`Put to work, after unloading any resources: ${roles}. A worker that is not needed is recycled.`);
  }
  if (idle.length > 0) lines.push(`Left idle, having no body for any of the work: ${idle.length}.`);
  const operators = _.values<PowerCreep>(Game.powerCreeps).length;
  if (operators > 0 && setting('operate'))
    lines.push(`Power creeps: ${operators}. They are run as operators. To stop that: bot.set('operate', false)`);
  return lines;
}

export function memoryLines(): string[] {
  const keys = foreignKeys();
  if (keys.length === 0) return [];
  const list = keys.slice(0, SHOWN_KEYS).map(([key, length]) => `${key} (${kilobytes(length)})`);
  const more = keys.length > SHOWN_KEYS ? ` and ${keys.length - SHOWN_KEYS} more` : '';

  return [
    `${kilobytes(sumBy(keys, ([, length]) => length))} of the ${kilobytes(MEMORY_LIMIT)} that Memory holds: ${list.join(', ')}${more}.`,
    'It is left as it is. Picket parses it after each global reset, and writes it with its own every few ticks.',
  ];
}

function consentLines(): string[] {
  const lines: string[] = [];
  const largest = largestFirst(keptResources()).shift();
  if (largest)
    lines.push(
      `To let Picket sell and use the resources: bot.release(), or one resource at a time, as in bot.release('${largest[0]}')`,
    );
  if (foreignKeys().length > 0) lines.push("To delete the foreign Memory: bot.clearMemory('confirm')");
  return lines;
}

/** The text of `bot.report()`. Call it only after `updateMissions` has put the inherited creeps to work. */
export function takeoverReport(): string {
  const time = takeoverTime();
  const opening = time ? `Picket has run this account since tick ${time}` : 'Picket runs this account';
  return [
    `${opening}. bot.report() prints this again, and bot.help() lists the commands.`,
    ...headed('Colonies', colonyLines()),
    ...headed('Allies', [describeAllies()]),
    ...headed('Inherited resources', resourcesLines()),
    ...headed('Market orders', orderLines()),
    ...headed('Inherited creeps', creepLines()),
    ...headed('Foreign Memory', memoryLines()),
    ...headed('Waiting for your consent', consentLines()),
  ].join('\n');
}
