// Commands for a colony: its plan, its remotes, its creeps and its end.
import { allColonies, type Colony, colonyIn, workingColonies } from '../../colony/colony';
import { FALLBACK_DEPTH } from '../../economy/mining/territory';
import {
  cancelAbandoning,
  describeAbandoning,
  goodsOf,
  isBeingAbandoned,
  orderAbandoning,
} from '../../expansion/abandoning';
import { hasColonyElsewhere } from '../../expansion/claims';
import { isImmovable } from '../../planner/demolition-rules';
import {
  acceptPreview,
  cancelRebuild,
  describeRebuild,
  GRACE_TICKS,
  isPreviewing,
  orderRebuild,
} from '../../planner/manager';
import { isObstacle } from '../../rules/structures';
import { describeGoods } from '../../rules/worth';
import { changeList, changeSetting, setting } from '../../runtime/settings/settings';
import { refugesFor } from '../../trade/evacuating';
import { roomsApart } from '../../world/intel/world-map';
import { objectionToFighting } from '../../world/intel/diplomacy';
import { holderOf, intelOf, isAvoided } from '../../world/intel/intel';
import { allPowerCreeps, operatorMemory } from '../../world/operators';
import { allStructures, describeStructures, ownStructures } from '../../world/structures';
import { isManual, setManual } from '../../world/units';
import { forRoom, isOwn, notYours } from '../input/arguments';
import { type Command, quote } from '../input/command';

function describeFate(goods: string, canSend: boolean): string {
  if (canSend) return `Its ${goods} are first sent to your other colonies.`;
  return `Its ${goods} are lost, since it takes a terminal here and one in another colony to send them.`;
}

function askToAbandon({ name, room }: Colony, goods: string, canSend: boolean): string {
  const sentences = [`This gives up the controller of ${name}, with its RCL, and leaves all that stands there.`];
  if (goods) sentences.push(describeFate(goods, canSend));
  const inNuker = describeGoods(ownStructures(room, STRUCTURE_NUKER)[0]?.store ?? {});
  if (inNuker) sentences.push(`The nuker's ${inNuker} cannot be taken out.`);
  sentences.push(`To go on: bot.abandon('${name}', 'confirm')`);
  return sentences.join(' ');
}

function abandon(room: string, word: unknown): string {
  const colony = colonyIn(room);
  if (!colony) return `${room} is not a room of yours.`;
  const isLastHere = workingColonies().every(({ name }) => name === room || isBeingAbandoned(name));
  if (isLastHere && !hasColonyElsewhere()) return `${room} is your last room with a spawn, and is kept.`;
  const goods = describeGoods(goodsOf(colony));
  const canSend = refugesFor(colony).length > 0;
  if (word !== 'confirm' && word !== 'now') return askToAbandon(colony, goods, canSend);
  const leavesGoods = word === 'now' || !canSend;
  orderAbandoning(room, leavesGoods);
  const losesGoods = leavesGoods && goods !== '';
  const loss = losesGoods ? `, and leave ${goods}` : '';
  return `${room} will be abandoned ${describeAbandoning(colony)}${loss}. To keep it: bot.abandon('${room}', false)`;
}

function stopAbandoning(room: string): string {
  if (!isBeingAbandoned(room)) return `${room} is not being abandoned.`;
  cancelAbandoning(room);
  return `${room} is kept.`;
}

/** Refuses a second rebuild or preview while a rebuild is under way. A preview may be replaced. */
function refuseSecondRebuild(room: Room): string | undefined {
  const { name } = room;
  const state = describeRebuild(room);
  if (!state || isPreviewing(name)) return undefined;
  return `${name} has a rebuild already: ${state}. To cancel: bot.rebuild('${name}', false)`;
}

function mayBeMoved(structure: AnyStructure): boolean {
  const isOurs = 'my' in structure && structure.my;
  if (!isOurs || !(structure.structureType in CONSTRUCTION_COST)) return false;
  return isObstacle(structure.structureType) && !isImmovable(structure);
}

function rebuild(name: string): string {
  const colony = colonyIn(name);
  if (!colony) return notYours(name);
  const accepted = acceptPreview(colony.room);
  if (accepted) return accepted;
  const refusal = refuseSecondRebuild(colony.room);
  if (refusal) return refusal;
  orderRebuild(name);
  const movable = allStructures(colony.room).filter(mayBeMoved);
  return `${name} will be planned afresh. That may demolish and move ${describeStructures(movable) || 'nothing'}. The list will be printed here, and the moving begins ${GRACE_TICKS} ticks later. To cancel: bot.rebuild('${name}', false)`;
}

function stopRebuild(name: string): string {
  const room = colonyIn(name)?.room;
  if (!room || !describeRebuild(room)) return `${name} is not being rebuilt.`;
  cancelRebuild(name);
  return `The rebuild of ${name} is cancelled. Nothing more is demolished.`;
}

function preview(name: string): string {
  const room = colonyIn(name)?.room;
  if (!room) return notYours(name);
  const refusal = refuseSecondRebuild(room);
  if (refusal) return refusal;
  orderRebuild(name, true);
  return `${name} will be planned afresh, and the plan drawn there. Nothing moves until bot.rebuild('${name}').`;
}

function dropPreview(name: string): string {
  if (!isOwn(name) || !isPreviewing(name)) return `${name} has no preview.`;
  cancelRebuild(name);
  return `The preview of ${name} is dropped.`;
}

function objectionToForcing(room: string): string | undefined {
  const intel = intelOf(room);
  if (isAvoided(room)) return 'it is being avoided';
  if (intel?.owner) return `it belongs to ${intel.owner}`;
  if (intel?.sources.length === 0) return 'it has no source';
  if (allColonies().every(({ name }) => roomsApart(name, room) > FALLBACK_DEPTH))
    return `no colony is within ${FALLBACK_DEPTH} rooms`;
  return objectionToFighting(holderOf(room));
}

function objectionToRemote(room: string, word: 'force' | 'forbid' | false): string | undefined {
  if (word === false) return undefined;
  if (isOwn(room)) return 'it is a colony';
  if (word === 'force') return objectionToForcing(room);
  return undefined;
}

function remote(room: string, word: unknown): string {
  const isKnownWord = word === 'force' || word === 'forbid' || word === false;
  if (!isKnownWord) return "After the room comes 'force', 'forbid', or false to leave it to Picket.";
  const objection = objectionToRemote(room, word);
  if (objection) return `${room} cannot be a remote: ${objection}.`;
  changeList('forcedRemotes', room, word === 'force');
  changeList('forbiddenRemotes', room, word === 'forbid');
  if (word === false) return `${room} is mined if it pays.`;
  if (word === 'forbid') return `${room} will not be mined. Creeps may still cross it.`;
  return `${room} will be mined whether or not it pays, and cleared of any rival. bot.mines() says if anything else is in the way.`;
}

function pauseColony(room: string, isPaused: boolean): string {
  if (!isOwn(room)) return notYours(room);
  // A colony that goes back to work keeps a setting of its own only if it would be paused without one.
  changeSetting('paused', undefined, room);
  if (isPaused || setting('paused', room)) changeSetting('paused', isPaused, room);
  if (isPaused) return `${room} does nothing but defend itself, until bot.pause('${room}', false)`;
  return `${room} is at work.`;
}

function pauseEmpire(isPaused: boolean): string {
  changeSetting('paused', isPaused);
  for (const { name } of allColonies())
    if (isPaused && !setting('paused', name)) changeSetting('paused', undefined, name);
  const state = isPaused ? 'Picket does nothing but defend, until bot.pause(false).' : 'Picket is at work.';
  const others = allColonies()
    .map(({ name }) => name)
    .filter(name => setting('paused', name) !== isPaused);
  if (others.length === 0) return state;
  return `${state} These have a setting of their own: ${others.join(', ')}.`;
}

const pauseByName = forRoom(
  room => pauseColony(room, true),
  room => pauseColony(room, false),
);

function pause(first: unknown, word: unknown): string {
  const namesNoRoom = first === undefined || typeof first === 'boolean';
  if (namesNoRoom && word === undefined) return pauseEmpire(first !== false);
  return pauseByName(first, word);
}

function take(name: unknown, word: unknown): string {
  const isOperator = allPowerCreeps().some(each => each.name === name);
  const isCreep = Object.keys(Game.creeps).some(each => each === name);
  const exists = isOperator || isCreep;
  if (typeof name !== 'string' || !exists) return `You have no creep ${quote(name)}. bot.missions() lists them.`;
  if (word !== undefined && typeof word !== 'boolean')
    return `After the name comes nothing, or false to give it back, not ${quote(word)}.`;
  const isTaken = word !== false;
  const wasTaken = isOperator ? !!operatorMemory(name).isManual : isManual(name);
  if (isTaken && wasTaken) return `${name} is yours already.`;
  if (!isTaken && !wasTaken) return `${name} is Picket's already.`;
  if (isOperator) operatorMemory(name).isManual = isTaken ? true : undefined;
  else setManual(name, isTaken);
  if (isTaken) return `${name} is left to you, until bot.take(${quote(name)}, false)`;
  return `${name} goes back to work.`;
}

export const COLONY_COMMANDS: Record<string, Command> = {
  pause: {
    usage: 'pause([room], [false])',
    description: 'Stops all but defence, in one colony or everywhere; false goes on',
    takes: 2,
    run: pause,
  },
  take: {
    usage: 'take(creep, [false])',
    description: 'Leaves a creep or an operator to you; false gives it back',
    takes: 2,
    run: take,
  },
  remote: {
    usage: "remote(room, 'force' | 'forbid' | false)",
    description: 'Mines a room whether or not it pays, or never; false leaves it to Picket',
    takes: 2,
    run: forRoom(remote, room => remote(room, false), ['force', 'forbid']),
  },
  preview: {
    usage: 'preview(room, [false])',
    description: 'Draws a fresh plan, and says what a rebuild to it would move; false drops it',
    takes: 2,
    run: forRoom(preview, dropPreview),
  },
  rebuild: {
    usage: 'rebuild(room, [false])',
    description: `Plans a room afresh, or takes its preview, says what moves, and ${GRACE_TICKS} ticks later demolishes and moves it; false cancels`,
    takes: 2,
    run: forRoom(rebuild, stopRebuild, ['confirm']),
  },
  abandon: {
    usage: "abandon(room, ['confirm' | 'now' | false])",
    description: `Sends a colony's goods away and gives it up, ${GRACE_TICKS} ticks after it is confirmed at the soonest; 'now' leaves the goods, and false keeps the colony`,
    takes: 2,
    run: forRoom(abandon, stopAbandoning, ['confirm', 'now']),
  },
};
