// Commands that name a room or a player. Each is undone by the same call with `false` after the name.
import { allColonies, colonyIn, workingColonies } from '../colony/colony';
import { muster } from '../colony/muster';
import { GRACE_TICKS, isBeingAbandoned, setAbandoning } from '../empire/abandoning';
import { claimedRooms, dropClaim, freeLevels, obstacleTo, parentFor, stakeClaim } from '../empire/claims';
import { cancelNuke, objectionToNuke, orderNuke } from '../empire/nukes';
import { changeSetting, setting } from '../runtime/settings';
import { launch, objectionTo } from '../squad/manager';
import { command, isCommand, orderFor, revoke } from '../squad/orders';
import { isOffLimits, isOnMap } from '../world/atlas';
import { isAlly } from '../world/hostiles';
import { isAvoided } from '../world/intel';
import { knownPlayers } from '../world/players';
import { type Command, quote } from './command';

const isOwn = (room: string): boolean => colonyIn(room) !== undefined;

const isClosed = (room: string): boolean =>
  !isAvoided(room) && allColonies().every(({ name }) => isOffLimits(room, name));

/** Checks the arguments, and calls `give` or `undo`. */
function forRoom(
  give: (room: string, word: unknown) => string,
  undo: (room: string) => string,
  words: unknown[] = [],
): Command['run'] {
  return (room, word) => {
    if (typeof room !== 'string' || !isOnMap(room)) {
      const hint = typeof room === 'string' && isOnMap(room.toUpperCase()) ? room.toUpperCase() : 'W7N3';
      return `There is no room ${quote(room)} in this world. Write a name such as ${quote(hint)}. Nothing was changed.`;
    }
    if (word === false) return undo(room);
    if (![undefined, true, ...words].includes(word))
      return `After the room comes nothing, or false to undo, not ${quote(word)}.`;
    muster(allColonies());
    return give(room, word);
  };
}

function attack(room: string): string {
  const objection = objectionTo(room) ?? (isClosed(room) ? 'it is closed to us' : undefined);
  if (objection) return `The attack on ${room} is refused: ${objection}.`;
  const order = orderFor(room);
  if (order && isCommand(order)) return `${room} is being attacked already.`;
  return launch(room, command(room)) ?? `${room} has to be looked at first. The verdict will be printed here.`;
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
  stakeClaim(room);
  return `${parentFor(room)?.name} will claim ${room}, and build its spawn.`;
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
    return `This gives up the controller of ${room}, with its level, and leaves all that stands there. To go on: bot.abandon('${room}', 'confirm')`;
  setAbandoning(room, true);
  return `${room} will be abandoned in ${GRACE_TICKS} ticks. To keep it: bot.abandon('${room}', false)`;
}

function keep(room: string): string {
  if (!isBeingAbandoned(room)) return `${room} is not being abandoned.`;
  setAbandoning(room, false);
  return `${room} is kept.`;
}

function ally(name: unknown, word: unknown): string {
  if (typeof name !== 'string') return `Give a player's name, such as 'Ada', not ${quote(name)}.`;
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
  attack: {
    usage: 'attack(room, [false])',
    description: 'Sends a squad that can take the room, or says why none can; false calls it off',
    run: forRoom(attack, callOff),
  },
  nuke: {
    usage: 'nuke(room, [false])',
    description: 'Fires a nuke at the tile where it does most; false withdraws one that is not yet fired',
    run: forRoom(nuke, holdFire),
  },
  claim: {
    usage: 'claim(room, [false])',
    description: 'Claims a room and builds its spawn; false withdraws the claim',
    run: forRoom(claim, withdrawClaim),
  },
  avoid: {
    usage: 'avoid(room, [false])',
    description: 'Keeps every creep out of a room; false lets them in again',
    run: forRoom(avoid, stopAvoiding),
  },
  ally: { usage: 'ally(name, [false])', description: 'Makes a player an ally; false ends that', run: ally },
  abandon: {
    usage: "abandon(room, ['confirm' | false])",
    description: `Gives up a colony, ${GRACE_TICKS} ticks after it is confirmed; false keeps it`,
    run: forRoom(abandon, keep, ['confirm']),
  },
};
