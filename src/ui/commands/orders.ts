// The orders that a command or a flag gives. Each answers with text, and a refused one changes nothing.
import _ from 'lodash';
import { colonyIn } from '../../colony/colony';
import { parentFor } from '../../colony/nearest';
import { command, isCommand, orderFor, revoke, type SquadOrder, titleOf } from '../../combat/orders';
import {
  claimedRooms,
  dropClaim,
  freeLevels,
  hasPathTo,
  objectionToClaiming,
  objectionToPath,
  stakeClaim,
} from '../../expansion/claims';
import { rangeToEdge, type Tile } from '../../grid/tile';
import {
  cancelDestruction,
  objectionToDestroying,
  orderDestruction,
  standingAt,
  tilesToDestroyIn,
} from '../../planner/dismantling';
import { GRACE_TICKS } from '../../planner/manager';
import { changeList } from '../../runtime/settings/settings';
import { isBeingLooted, objectionToLooting, setLooting } from '../../squad/looting';
import { launch, objectionToOrder } from '../../squad/manager';
import { rallyPoints } from '../../squad/rally';
import { squadsFor } from '../../squad/record';
import { isAvoided } from '../../world/intel/intel';
import { describePlace, type Place } from '../../world/place';
import { describeStructures } from '../../world/structures';
import { isClosed, isOwn } from '../input/arguments';

/** An order is for a room, and some for one tile of it. */
export interface PlayerOrder {
  give(room: string, tile: Tile): string;
  /** With no tile, undoes the order for the whole room. */
  undo(room: string, tile?: Tile): string;
  isOn(room: string, tile: Tile): boolean;
  isForTile?: true;
}

type Kind = SquadOrder['kind'];

function commandIn(room: string, kind?: Kind): SquadOrder | undefined {
  const order = orderFor(room);
  if (!order || !isCommand(order)) return undefined;
  if (kind !== undefined && order.kind !== kind) return undefined;
  return order;
}

const CLOSED = 'it is closed to us';

function objectionToSquad(room: string, kind: Kind): string | undefined {
  const objection = objectionToOrder(room, { kind });
  if (objection) return objection;
  if (!isOwn(room) && isClosed(room)) return CLOSED;
  return undefined;
}

function sendSquad(room: string, kind: Kind, tiles?: Tile[]): string {
  const other = commandIn(room);
  const objection = objectionToSquad(room, kind);
  if (objection) return `${titleOf(room, { kind })} is refused: ${objection}.`;
  if (other && other.kind !== kind) return `${titleOf(room, other)} has to be called off first.`;
  if (other && squadsFor(room).length > 0) {
    other.tiles = tiles;
    if (kind === 'attack') return `${room} is being attacked already.`;
    return `${titleOf(room, other)} goes on.`;
  }
  // An order that has no squad is given anew, and so is judged again at once.
  const verdict = launch(room, command(room, kind, tiles));
  return verdict ?? `${room} has to be looked at first, and a path there found. The verdict will be printed here.`;
}

function callOff(room: string, kind: Kind, noun: string): string {
  if (!commandIn(room, kind)) return `You have ordered no ${noun} ${room}.`;
  revoke(room);
  return `${titleOf(room, { kind })} is called off, and its squad comes home.`;
}

const squadOrder = (kind: Kind, noun: string): PlayerOrder => ({
  give: room => sendSquad(room, kind),
  undo: room => callOff(room, kind, noun),
  isOn: room => !!commandIn(room, kind),
});

const tilesToDismantleIn = (room: string): Tile[] => commandIn(room, 'dismantle')?.tiles ?? tilesToDestroyIn(room);

function dismantle(room: string, tile: Tile): string {
  const colony = colonyIn(room);
  const place = { room, tile };
  if (!colony) {
    const isEmpty = room in Game.rooms && standingAt(Game.rooms[room], tile).length === 0;
    if (isEmpty) return `Nothing stands at ${describePlace(place)}.`;
    return sendSquad(room, 'dismantle', _.union(tilesToDismantleIn(room), [tile]));
  }
  const objection = objectionToDestroying(colony.room, tile);
  if (objection) return `${describePlace(place)} is kept: ${objection}.`;
  orderDestruction(place);
  return `In ${GRACE_TICKS} ticks ${describePlace(place)} is cleared of ${describeStructures(standingAt(colony.room, tile))}.`;
}

function stopDismantling(room: string, tile?: Tile): string {
  const [spared, others] = _.partition(tilesToDismantleIn(room), each => tile === undefined || each === tile);
  const order = commandIn(room, 'dismantle');
  if (spared.length === 0) return `You have ordered no such dismantling in ${room}.`;
  if (order && others.length === 0) return callOff(room, 'dismantle', 'dismantling in');
  if (order) order.tiles = others;
  for (const each of spared) cancelDestruction({ room, tile: each });
  return `${spared.map(each => describePlace({ room, tile: each })).join(' and ')} will be left standing.`;
}

function loot(room: string): string {
  const objection = objectionToLooting(room);
  if (objection) return `${room} cannot be looted: ${objection}.`;
  if (isClosed(room)) return `${room} cannot be looted: ${CLOSED}.`;
  setLooting(room, true);
  return `Looters will bring home what lies in ${room}.`;
}

function stopLooting(room: string): string {
  if (!isBeingLooted(room)) return `${room} is not being looted.`;
  setLooting(room, false);
  return `The looting of ${room} is called off.`;
}

/** A squad that waits nearer to an exit is pushed across it. */
const RALLY_MARGIN = 2;

function rally(place: Place): string {
  const { room, tile } = place;
  if (isAvoided(room)) return `No squad can gather in ${room}: it is being avoided.`;
  if (rangeToEdge(tile) < RALLY_MARGIN)
    return `No squad can gather at ${describePlace(place)}: it is at the room's edge.`;
  rallyPoints()[room] = tile;
  return `New squads will gather at ${describePlace(place)}, if that is near their way.`;
}

function stopRallying(room: string, tile?: Tile): string {
  const point = rallyPoints()[room];
  const isElsewhere = tile !== undefined && tile !== point;
  if (point === undefined || isElsewhere) return `${room} has no such rally point.`;
  delete rallyPoints()[room];
  return `Squads will no longer gather in ${room}.`;
}

function claim(room: string): string {
  if (isOwn(room)) return `${room} is yours already.`;
  if (claimedRooms().includes(room)) return `${room} is being claimed already.`;
  const objection = isClosed(room) ? CLOSED : objectionToClaiming(room);
  if (objection) return `${room} cannot be claimed: ${objection}.`;
  if (freeLevels() <= 0) return `${room} cannot be claimed: GCL ${Game.gcl.level} allows no more rooms.`;
  const pathObjection = objectionToPath(room);
  if (pathObjection) return `${room} cannot be claimed: ${pathObjection}.`;
  stakeClaim(room);
  if (hasPathTo(room)) return `${parentFor(room)?.name} will claim ${room}, and build its spawn.`;
  return `A path to ${room} is being searched for. The verdict will be printed here.`;
}

function withdrawClaim(room: string): string {
  if (isOwn(room)) return `${room} is yours already. bot.abandon('${room}') gives it up.`;
  if (!claimedRooms().includes(room)) return `${room} is not being claimed.`;
  dropClaim(room);
  return `${room} will not be claimed.`;
}

function avoid(room: string): string {
  if (isOwn(room)) return `${room} is yours, so it cannot be avoided.`;
  changeList('avoided', room, true);
  return `No creep will enter ${room}.`;
}

function stopAvoiding(room: string): string {
  if (!isAvoided(room)) return `${room} is not being avoided.`;
  changeList('avoided', room, false);
  return `Creeps may enter ${room} again.`;
}

/** Each order under the name of its command, which is also the name of its flag. */
export const ORDERS = {
  attack: squadOrder('attack', 'attack on'),
  claim: { give: claim, undo: withdrawClaim, isOn: room => claimedRooms().includes(room) && !isOwn(room) },
  guard: squadOrder('hold', 'guard on'),
  dismantle: {
    give: dismantle,
    undo: stopDismantling,
    isOn: (room, tile) => tilesToDismantleIn(room).includes(tile),
    isForTile: true,
  },
  loot: { give: loot, undo: stopLooting, isOn: isBeingLooted },
  rally: {
    give: (room, tile) => rally({ room, tile }),
    undo: stopRallying,
    isOn: (room, tile) => rallyPoints()[room] === tile,
    isForTile: true,
  },
  avoid: { give: avoid, undo: stopAvoiding, isOn: isAvoided },
} satisfies Record<string, PlayerOrder>;

export type OrderName = keyof typeof ORDERS;
