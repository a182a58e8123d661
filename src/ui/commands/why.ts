// bot.why: what a creep, a room, a mission, an order or a flag is doing, for whom, and what it waits for.
import _ from 'lodash';
import { allColonies, type Colony, colonyIn } from '../../colony/colony';
import { parentFor } from '../../colony/nearest';
import { isCommand, orderFor, type SquadOrder, titleOf } from '../../combat/orders';
import { chosenMines, miningMissionOf } from '../../economy/mining/mines';
import { passedOver } from '../../economy/mining/passed-over';
import { claimedRooms } from '../../expansion/claims';
import { explain } from '../../mission/manager';
import type { Mission, SpawnRequest } from '../../mission/mission';
import { allMissions, missionById, pays } from '../../mission/registry';
import { moveOf } from '../../movement/moves';
import { explainOperator } from '../../power/chores';
import type { Account, Prices } from '../../rules/prices';
import { setting } from '../../runtime/settings/settings';
import { describeEntry, explainAttack } from '../../squad/explanation';
import { describeObjective } from '../../squad/mission';
import { membersOf, type Squad, squadsFor } from '../../squad/record';
import { intelOf, isAvoided, isRaided } from '../../world/intel/intel';
import { allOperators, allPowerCreeps, operatorMemory } from '../../world/operators';
import { describePlace } from '../../world/place';
import { allUnits, type Unit } from '../../world/units';
import { describeFlag } from '../flags';
import { readRoom } from '../input/arguments';
import { quote } from '../input/command';
import { industryOf } from '../reports/industry';
import { statusLines } from '../reports/lines';
import { describeRequest, nextSpawnOf, statusOf } from '../reports/status';
import { undertakingsIn } from '../reports/undertakings';
import { ORDERS } from './orders';

function holdUpOf(unit: Unit): string | undefined {
  const { triedAt, waited, lostAt } = moveOf(unit);
  if (Game.time - lostAt <= 1) return 'It finds no path.';
  if (unit.creep.fatigue > 0) return 'It waits for its fatigue to pass.';
  const isBlocked = Game.time - triedAt <= 1 && waited > 1;
  if (isBlocked) return `It has waited ${waited - 1} ticks for its way to clear.`;
  return undefined;
}

function whyCreep(unit: Unit): string[] {
  const lines = [`${unit.name}, at ${describePlace(unit)}, is ${explain(unit)}.`];
  const mission = missionById(unit.memory.mission);
  if (mission) lines.push(`It works for ${mission.colony.name}, in the mission "${mission.id}".`);
  const holdUp = holdUpOf(unit);
  if (holdUp) lines.push(holdUp);
  return lines;
}

function whyOperator(name: string): string {
  const { home = '', isManual } = operatorMemory(name);
  if (isManual || !setting('operate')) return `${name} is left to you.`;
  const colony = colonyIn(home);
  if (!colony) return `${name} waits for a colony that has a power spawn and may use power.`;
  const operator = allOperators().find(each => each.name === name);
  if (!operator) return `${name} waits to be spawned for ${home}.`;
  return `${name}, at ${describePlace(operator)}, is ${explainOperator(operator, colony)}. It works for ${home}.`;
}

/** The rows of `bot.stock` that tell of a kind of mission. */
const INDUSTRY_ROWS: Record<string, string[] | undefined> = {
  labs: ['Labs'],
  minerals: ['Mineral'],
  hub: ['Factory', 'Power spawn', 'Nuker', 'For sale'],
};

function describeWaitForSpawn(request: SpawnRequest, next: SpawnRequest | undefined): string {
  const wait = `  It waits for a ${describeRequest(request)}.`;
  if (!next || next === request) return wait;
  return `${wait} A ${next.role} is spawned first.`;
}

function describeAccount(account: Account, prices: Prices): string {
  const { yields, net, parts, cpu } = account;
  const worth = (yields + net * prices.energy).toFixed(1);
  const uses = `${Math.round(parts)} body parts and ${cpu.toFixed(2)} CPU`;
  const price = (parts * prices.part + cpu * prices.cpu).toFixed(1);
  return `  It nets ${net.toFixed(1)} energy a tick, and in all is worth ${worth}. It uses ${uses}, which cost ${price}.`;
}

/** For work that the colony can do without. */
function accountLines(mission: Mission): string[] {
  const { colony, plan } = mission;
  const mine = chosenMines(colony).find(each => miningMissionOf(each) === mission);
  const account = plan?.account ?? mine?.account;
  if (!account) return [];
  const lines = [describeAccount(account, colony.prices)];
  if (mine?.isEnding || !pays(mission)) lines.push('  Other work pays better, so it gets no more creeps.');
  return lines;
}

function whyMission(mission: Mission): string[] {
  const { id, colony, creeps, plan, isPaused } = mission;
  if (isPaused) return [`"${id}" is paused by you.`];
  const next = nextSpawnOf(colony);
  const requests = (plan?.spawns ?? []).filter(request => request !== undefined).filter(() => pays(mission));
  const work = [
    ...statusLines(_.pick(industryOf(colony), INDUSTRY_ROWS[mission.type.name] ?? [])),
    ...creeps.map(unit => `  ${unit.name} is ${explain(unit)}.`),
    ...requests.map(request => describeWaitForSpawn(request, next)),
  ];
  if (work.length === 0) work.push('  It has no work for a creep just now.');
  return [`"${id}" works for ${colony.name}.`, ...accountLines(mission), ...work];
}

function describeWait({ lacks, due, won, notBefore = 0 }: SquadOrder, hasSquads: boolean): string {
  const ticks = Math.max(0, notBefore - Game.time);
  if (lacks) return `It waits: ${lacks}. It is judged again in ${ticks} ticks.`;
  if (due !== undefined) return 'It waits for a look at the room.';
  if (won !== undefined) return 'The fighting is over.';
  if (hasSquads) return '';
  if (ticks > 0) return `It rests for ${ticks} ticks.`;
  return 'It waits for a path to be found.';
}

function describeOrigin(order: SquadOrder): string {
  if (isCommand(order)) return 'your order';
  if (order.reason) return `Picket's own, because ${order.reason}`;
  return "Picket's own";
}

function describeSquad(id: string, record: Squad, order: SquadOrder): string {
  const { home, phase, members, rally } = record;
  const where = phase === 'forming' ? ` at ${describePlace(rally)}` : '';
  const state = `  A squad from ${home} is ${phase}${where}, with ${membersOf(id).length} of ${members.length} members.`;
  const objective = describeObjective(record);
  return _.compact([state, describeEntry(record, order), objective && `Its work is ${objective}.`]).join(' ');
}

function whyOrder(room: string): string[] {
  const order = orderFor(room);
  if (!order) return [];
  const squads = squadsFor(room).map(([id, record]) => describeSquad(id, record, order));
  const wait = describeWait(order, squads.length > 0);
  const plan = explainAttack(room, order).map(line => `  ${line}`);
  return [`${titleOf(room, order)} is ${describeOrigin(order)}. ${wait}`.trim(), ...plan, ...squads];
}

function miningLines(colony: Colony, room: string): string[] {
  const mined = chosenMines(colony).filter(mine => mine.room === room);
  const unmined = passedOver(colony).filter(([source]) => source.split(' ')[0] === room);
  return [
    ...mined.map(mine => `${colony.name} mines ${describePlace(mine)}.`),
    ...unmined.map(([source, reason]) => `${colony.name} passes over ${source}: ${reason}.`),
  ];
}

function intelLines(room: string): string[] {
  const intel = intelOf(room);
  if (!intel) return [`Nothing is known of ${room}.`];
  const lines = [`${room} was last seen ${Game.time - intel.seen} ticks ago.`];
  if (intel.owner) lines.push(`It belongs to ${intel.owner}.`);
  if (intel.reserver) lines.push(`${intel.reserver} has reserved it.`);
  return lines;
}

function whyOtherRoom(room: string): string[] {
  const lines = intelLines(room);
  if (isAvoided(room)) lines.push('You have it avoided.');
  if (isRaided(room)) lines.push('Hostiles keep our workers out.');
  const mining = allColonies().flatMap(colony => miningLines(colony, room));
  if (mining.length === 0) lines.push('No colony has it among the rooms that it could mine.');
  return [...lines, ...mining];
}

function whyClaim(room: string): string[] {
  if (!claimedRooms().includes(room)) return [];
  const parent = parentFor(room)?.name;
  if (colonyIn(room)) return [`It waits for its spawn, which pioneers from ${parent} build.`];
  return [`It is being claimed. The claimer from ${parent} has yet to arrive.`];
}

const whyColony = (colony: Colony): string[] => [colony.name, ...statusLines(statusOf(colony))];

function whyRoom(room: string): string[] {
  const colony = colonyIn(room);
  const state = colony ? whyColony(colony) : whyOtherRoom(room);
  return [...state, ...whyClaim(room), ...whyOrder(room), ...statusLines(undertakingsIn(room))];
}

/** The room of an order that is named as in the status, such as "attack W7N5". */
function roomOfOrder(name: string): string | undefined {
  const [word, rest] = name.split(/\s+/);
  const isOrder = [...Object.keys(ORDERS), 'hold', 'raid', 'open'].includes(word);
  if (!isOrder) return undefined;
  return readRoom(rest);
}

export function why(given: unknown): string {
  const name = typeof given === 'string' ? given.trim() : '';
  const unit = allUnits().find(each => each.name === given);
  if (unit) return whyCreep(unit).join('\n');
  if (allPowerCreeps().some(each => each.name === given)) return whyOperator(name);
  const flag = Object.values(Game.flags).find(each => each.name === given);
  if (flag) return [`The flag ${flag.name} ${describeFlag(flag.name)}.`, ...whyOrder(flag.pos.roomName)].join('\n');
  const mission = allMissions().find(({ id }) => id.toLowerCase() === name.toLowerCase());
  if (mission) return whyMission(mission).join('\n');
  const room = readRoom(name) ?? roomOfOrder(name);
  if (room) return whyRoom(room).join('\n');
  return `There is no creep, room, mission, order or flag ${quote(given)}. bot.missions() and bot.status() list them.`;
}
