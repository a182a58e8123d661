// Commands that name a room or a player. Each is undone by the same call with `false` after the name.
import { allColonies, colonyIn, workingColonies } from '../colony/colony';
import { isBeingAbandoned, setAbandoning } from '../empire/abandoning';
import {
  claimedRooms,
  dropClaim,
  freeLevels,
  hasPathTo,
  obstacleOnTheWay,
  obstacleTo,
  parentFor,
  stakeClaim,
} from '../empire/claims';
import { cancelNuke, objectionToNuke, orderNuke } from '../empire/nukes';
import { isImmovable } from '../planner/demolition-rules';
import { cancelRebuild, describeRebuild, GRACE_TICKS, orderRebuild } from '../planner/manager';
import { isObstacle } from '../rules/structures';
import { changeSetting, setting } from '../runtime/settings';
import { launch, objectionTo } from '../squad/manager';
import { command, isCommand, orderFor, revoke } from '../squad/orders';
import { squadsFor } from '../squad/record';
import { isAlly } from '../world/hostiles';
import { isAvoided } from '../world/intel';
import { knownPlayers } from '../world/players';
import { allStructures, describeStructures } from '../world/structures';
import { isOffLimits, isOnMap } from '../world/world-map';
import { type Command, quote } from './command';
import { readPlayerName, readRoomName } from './names';

const isOwn = (room: string): boolean => colonyIn(room) !== undefined;

const isClosed = (room: string): boolean =>
  !isAvoided(room) && allColonies().every(({ name }) => isOffLimits(room, name));

/** Checks the arguments, and calls `give` or `undo`. */
function forRoom(
  give: (room: string, word: unknown) => string,
  undo: (room: string) => string,
  words: unknown[] = [],
): Command['run'] {
  return (name, word) => {
    const room = readRoomName(name);
    if (!room || !(isOwn(room) || isOnMap(room)))
      return `There is no room ${quote(name)} in this world. Write a name such as "W7N3". Nothing was changed.`;
    if (word === false) return undo(room);
    if (![undefined, true, ...words].includes(word))
      return `After the room comes nothing, or false to undo, not ${quote(word)}.`;

    return give(room, word);
  };
}

function attack(room: string): string {
  const objection = objectionTo(room) ?? (isClosed(room) ? 'it is closed to us' : undefined);
  if (objection) return `The attack on ${room} is refused: ${objection}.`;
  const order = orderFor(room);
  // An order that waits is judged again at once.
  if (order && isCommand(order) && squadsFor(room).length > 0) return `${room} is being attacked already.`;
  return (
    launch(room, command(room)) ??
    `${room} has to be looked at first, and a path there found. The verdict will be printed here.`
  );
}

function callOff(room: string): string {
  const order = orderFor(room);
  if (!order || !isCommand(order)) return `You have ordered no attack on ${room}.`;
  revoke(room);
  return `The attack on ${room} is called off, and its squad comes home.`;
}

function nuke(room: string): string {
  const objection = objectionToNuke(room);
  if (objection) return `The nuke on ${room} is refused: ${objection}.`;
  orderNuke(room);
  return `${room} will be nuked as soon as it is in sight. Until then: bot.nuke('${room}', false)`;
}

const holdFire = (room: string): string =>
  cancelNuke(room) ? `${room} will not be nuked.` : `No nuke is waiting to be fired at ${room}.`;

function claim(room: string): string {
  if (isOwn(room)) return `${room} is yours already.`;
  if (claimedRooms().includes(room)) return `${room} is being claimed already.`;
  const obstacle = isClosed(room) ? 'it is closed to us' : obstacleTo(room);
  if (obstacle) return `${room} cannot be claimed: ${obstacle}.`;
  if (freeLevels() <= 0) return `${room} cannot be claimed: GCL ${Game.gcl.level} allows no more rooms.`;
  const impasse = obstacleOnTheWay(room);
  if (impasse) return `${room} cannot be claimed: ${impasse}.`;
  stakeClaim(room);
  return hasPathTo(room)
    ? `${parentFor(room)?.name} will claim ${room}, and build its spawn.`
    : `A path to ${room} is being searched for. The verdict will be printed here.`;
}

function withdrawClaim(room: string): string {
  if (isOwn(room)) return `${room} is yours already. bot.abandon('${room}') gives it up.`;
  if (!claimedRooms().includes(room)) return `${room} is not being claimed.`;
  dropClaim(room);
  return `${room} will not be claimed.`;
}

function avoid(room: string): string {
  if (isOwn(room)) return `${room} is yours, so it cannot be avoided.`;
  changeSetting('avoided', [...new Set([...setting('avoided'), room])]);
  return `No creep will enter ${room}.`;
}

function stopAvoiding(room: string): string {
  if (!isAvoided(room)) return `${room} is not being avoided.`;
  changeSetting(
    'avoided',
    setting('avoided').filter(other => other !== room),
  );
  return `Creeps may enter ${room} again.`;
}

function abandon(room: string, word: unknown): string {
  if (!isOwn(room)) return `${room} is not a room of yours.`;
  if (workingColonies().every(({ name }) => name === room || isBeingAbandoned(name)))
    return `${room} is your last room with a spawn, and is kept.`;
  if (word !== 'confirm')
    return `This gives up the controller of ${room}, with its RCL, and leaves all that stands there. To go on: bot.abandon('${room}', 'confirm')`;
  setAbandoning(room, true);
  return `${room} will be abandoned in ${GRACE_TICKS} ticks. To keep it: bot.abandon('${room}', false)`;
}

function keep(room: string): string {
  if (!isBeingAbandoned(room)) return `${room} is not being abandoned.`;
  setAbandoning(room, false);
  return `${room} is kept.`;
}

function rebuild(name: string): string {
  const colony = colonyIn(name);
  if (!colony)
    return `${name} is not a room of yours. You have: ${allColonies()
      .map(other => other.name)
      .join(', ')}.`;
  const state = describeRebuild(colony.room);
  if (state) return `${name} has a rebuild already: ${state}. To cancel: bot.rebuild('${name}', false)`;
  orderRebuild(name);
  const movable = allStructures(colony.room).filter(
    one =>
      'my' in one &&
      one.my &&
      one.structureType in CONSTRUCTION_COST &&
      isObstacle(one.structureType) &&
      !isImmovable(one),
  );
  return `${name} will be planned afresh. That may demolish and move ${describeStructures(movable) || 'nothing'}. The list will be printed here, and the moving begins ${GRACE_TICKS} ticks later. To cancel: bot.rebuild('${name}', false)`;
}

function stopRebuild(name: string): string {
  const room = colonyIn(name)?.room;
  if (!room || !describeRebuild(room)) return `${name} is not being rebuilt.`;
  cancelRebuild(name);
  return `The rebuild of ${name} is cancelled. Nothing more is demolished.`;
}

function ally(given: unknown, word: unknown): string {
  const name = readPlayerName(given);
  if (!name) return `Give a player's name, such as 'Ada', not ${quote(given)}.`;
  const isHer = (other: string): boolean => other.toLowerCase() === name.toLowerCase();
  if (word === false) {
    if (!isAlly(name)) return `${quote(name)} is not an ally.`;
    changeSetting(
      'allies',
      setting('allies').filter(other => !isHer(other)),
    );
    return `${name} is no longer an ally.`;
  }
  if (word !== undefined && word !== true) return `After the name comes nothing, or false to undo, not ${quote(word)}.`;
  if (isAlly(name)) return `${name} is an ally already.`;
  const player = knownPlayers().find(isHer);
  if (!player)
    return `No player ${quote(name)} has been seen, so nothing was changed. Seen: ${knownPlayers().join(', ') || 'nobody'}. bot.set('allies', [...]) takes any name.`;
  changeSetting('allies', [...setting('allies'), player]);
  return `${player} is an ally.`;
}

export const EMPIRE_COMMANDS: Record<string, Command> = {
  rebuild: {
    usage: 'rebuild(room, [false])',
    description: `Plans a room afresh, says what moves, and ${GRACE_TICKS} ticks later demolishes and moves it; false cancels`,
    takes: 2,
    run: forRoom(rebuild, stopRebuild, ['confirm']),
  },
  attack: {
    usage: 'attack(room, [false])',
    description: 'Sends squads that can take the room, or says what is lacking and waits for it; false calls it off',
    takes: 2,
    run: forRoom(attack, callOff),
  },
  nuke: {
    usage: 'nuke(room, [false])',
    description: 'Fires a nuke at the tile where it does most; false withdraws one that is not yet fired',
    takes: 2,
    run: forRoom(nuke, holdFire),
  },
  claim: {
    usage: 'claim(room, [false])',
    description: 'Claims a room and builds its spawn; false withdraws the claim',
    takes: 2,
    run: forRoom(claim, withdrawClaim),
  },
  avoid: {
    usage: 'avoid(room, [false])',
    description: 'Keeps every creep out of a room; false lets them in again',
    takes: 2,
    run: forRoom(avoid, stopAvoiding),
  },
  ally: { usage: 'ally(name, [false])', description: 'Makes a player an ally; false ends that', takes: 2, run: ally },
  abandon: {
    usage: "abandon(room, ['confirm' | false])",
    description: `Gives up a colony, ${GRACE_TICKS} ticks after it is confirmed; false keeps it`,
    takes: 2,
    run: forRoom(abandon, keep, ['confirm']),
  },
};
