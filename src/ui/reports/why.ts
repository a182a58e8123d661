// bot.why: what a creep, a room, a mission, an order or a flag is doing, for whom, and what it waits for.
import _ from 'lodash';
import { allColonies, colonyIn } from '../../colony/colony';
import { parentFor } from '../../colony/nearest';
import { isCommand, orderFor, type SquadOrder, titleOf } from '../../combat/orders';
import { chosenMines } from '../../economy/mining/mines';
import { passedOver } from '../../economy/mining/passed-over';
import { claimedRooms } from '../../expansion/claims';
import { explain } from '../../mission/manager';
import type { Mission } from '../../mission/mission';
import { isSuspended } from '../../mission/pausing';
import { allMissions, missionById } from '../../mission/registry';
import { nextRequest } from '../../mission/spawning/queue';
import { moveOf } from '../../movement/moves';
import { explainOperator } from '../../power/chores';
import { setting } from '../../runtime/settings/settings';
import { describeObjective } from '../../squad/mission';
import { membersOf, type Squad, squadsFor } from '../../squad/record';
import { intelOf, isAvoided, isRaided } from '../../world/intel/intel';
import { allOperators, allPowerCreeps, operatorMemory } from '../../world/operators';
import { describePlace } from '../../world/place';
import { allUnits, type Unit } from '../../world/units';
import { readRoom } from '../commands/arguments';
import { quote } from '../commands/command';
import { ORDERS } from '../commands/orders';
import { describeFlag } from '../flags';
import { industryOf } from './industry';
import { statusLines } from './lines';
import { describeRequest, statusOf } from './status';
import { undertakingsIn } from './undertakings';

function holdUpOf(unit: Unit): string | false {
  const { triedAt, waited, lostAt } = moveOf(unit);
  if (Game.time - lostAt <= 1) return 'It finds no path.';
  if (unit.creep.fatigue > 0) return 'It waits for its fatigue to pass.';
  return Game.time - triedAt <= 1 && waited > 1 && `It has waited ${waited - 1} ticks for its way to clear.`;
}

function whyCreep(unit: Unit): string[] {
  const mission = missionById(unit.memory.mission);
  return [
    `${unit.name}, at ${describePlace(unit)}, is ${explain(unit)}.`,
    mission && `It works for ${mission.colony.name}, in the mission "${mission.id}".`,
    holdUpOf(unit),
  ].flatMap(line => line || []);
}

function whyOperator(name: string): string {
  const { home = '', isManual } = operatorMemory(name);
  const [operator, colony] = [allOperators().find(each => each.name === name), colonyIn(home)];
  if (isManual || !setting('operate')) return `${name} is left to you.`;
  if (!colony) return `${name} waits for a colony that has a power spawn and may use power.`;
  return operator
    ? `${name}, at ${describePlace(operator)}, is ${explainOperator(operator, colony)}. It works for ${home}.`
    : `${name} waits to be spawned for ${home}.`;
}

/** The rows of `bot.stock` that tell of a kind of mission. */
const INDUSTRY_ROWS: Record<string, string[] | undefined> = {
  labs: ['Labs'],
  minerals: ['Mineral'],
  hub: ['Factory', 'Power spawn', 'Nuker', 'For sale'],
};

function whyMission(mission: Mission): string[] {
  const { id, colony, creeps, plan, isPaused } = mission;
  if (isPaused) return [`"${id}" is paused ${isSuspended(mission) ? 'by you' : 'to save CPU'}.`];
  const next = colony.spawns.length > 0 ? nextRequest(colony)?.request : undefined;
  const spawns = (plan?.spawns ?? []).flatMap(request =>
    request
      ? `  It waits for a ${describeRequest(request)}${next && next !== request ? `. A ${next.role} is spawned first` : ''}.`
      : [],
  );
  const work = [
    ...statusLines(_.pick(industryOf(colony), INDUSTRY_ROWS[mission.type.name] ?? [])),
    ...creeps.map(unit => `  ${unit.name} is ${explain(unit)}.`),
    ...spawns,
  ];
  return [
    `"${id}" works for ${colony.name}.`,
    ...(work.length > 0 ? work : ['  It has no work for a creep just now.']),
  ];
}

function describeWait({ lacks, due, won, notBefore = 0 }: SquadOrder, hasSquads: boolean): string {
  const ticks = Math.max(0, notBefore - Game.time);
  if (lacks) return `It waits: ${lacks}. It is judged again in ${ticks} ticks.`;
  if (due !== undefined) return 'It waits for a look at the room.';
  if (won !== undefined) return 'The fighting is over.';
  if (hasSquads) return '';
  return ticks > 0 ? `It rests for ${ticks} ticks.` : 'It waits for a path to be found.';
}

function describeOrigin(order: SquadOrder): string {
  if (isCommand(order)) return 'your order';
  return order.reason ? `Picket's own, because ${order.reason}` : "Picket's own";
}

function describeSquad(id: string, record: Squad): string {
  const { home, phase, members, rally } = record;
  const where = phase === 'forming' ? ` at ${describePlace(rally)}` : '';
  const state = `  A squad from ${home} is ${phase}${where}, with ${membersOf(id).length} of ${members.length} members.`;
  const objective = describeObjective(record);
  return objective ? `${state} Its work is ${objective}.` : state;
}

function whyOrder(room: string): string[] {
  const order = orderFor(room);
  if (!order) return [];
  const squads = squadsFor(room).map(([id, record]) => describeSquad(id, record));
  const wait = describeWait(order, squads.length > 0);
  return [`${titleOf(room, order)} is ${describeOrigin(order)}. ${wait}`.trim(), ...squads];
}

function whyOtherRoom(room: string): string[] {
  const intel = intelOf(room);
  const mining = allColonies().flatMap(colony => [
    ...chosenMines(colony).flatMap(mine => (mine.room === room ? `${colony.name} mines ${describePlace(mine)}.` : [])),
    ...passedOver(colony).flatMap(([source, reason]) =>
      source.split(' ')[0] === room ? `${colony.name} passes over ${source}: ${reason}.` : [],
    ),
  ]);
  return [
    intel ? `${room} was last seen ${Game.time - intel.seen} ticks ago.` : `Nothing is known of ${room}.`,
    intel?.owner && `It belongs to ${intel.owner}.`,
    intel?.reserver && `${intel.reserver} has reserved it.`,
    isAvoided(room) && 'You have it avoided.',
    isRaided(room) && 'Hostiles keep our workers out.',
    ...(mining.length > 0 ? mining : ['No colony has it among the rooms that it could mine.']),
  ].flatMap(line => line || []);
}

function whyRoom(room: string): string[] {
  const colony = colonyIn(room);
  const describeClaim = (parent?: string): string =>
    colony
      ? `It waits for its spawn, which pioneers from ${parent} build.`
      : `It is being claimed. The claimer from ${parent} has yet to arrive.`;
  return [
    ...(colony ? [room, ...statusLines(statusOf(colony))] : whyOtherRoom(room)),
    ...(claimedRooms().includes(room) ? [describeClaim(parentFor(room)?.name)] : []),
    ...whyOrder(room),
    ...statusLines(undertakingsIn(room)),
  ];
}

export function why(given: unknown): string {
  const name = typeof given === 'string' ? given.trim() : '';
  const unit = allUnits().find(each => each.name === given);
  const mission = allMissions().find(({ id }) => id.toLowerCase() === name.toLowerCase());
  const flag = Object.values(Game.flags).find(each => each.name === given);
  // An order is named as in the status, such as "attack W7N5".
  const [word, rest] = name.split(/\s+/);
  const room =
    readRoom(name) ?? ([...Object.keys(ORDERS), 'hold', 'raid', 'open'].includes(word) ? readRoom(rest) : undefined);
  if (unit) return whyCreep(unit).join('\n');
  if (allPowerCreeps().some(each => each.name === given)) return whyOperator(name);
  if (flag) return [`The flag ${flag.name} ${describeFlag(flag.name)}.`, ...whyOrder(flag.pos.roomName)].join('\n');
  if (mission) return whyMission(mission).join('\n');
  if (room) return whyRoom(room).join('\n');
  return `There is no creep, room, mission, order or flag ${quote(given)}. bot.missions() and bot.status() list them.`;
}
