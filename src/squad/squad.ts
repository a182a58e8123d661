// One squad's life: it forms, marches to the door, fights, rests, and is reinforced or given up.
import _ from 'lodash';
import { detail } from '../colony/commissions';
import { hasWeapon } from '../combat/strike';
import { QUAD } from '../grid/formation';
import { type Tile, range } from '../grid/tile';
import { inside } from '../movement/trails';
import { isWithin, near, travel } from '../movement/travel';
import { spawnTimeOf } from '../rules/body';
import type { Boosts } from '../rules/boosts';
import { type Composition, paceOf } from '../rules/composition';
import { baseIn } from '../world/bases';
import { intelOf, markWarded } from '../world/intel';
import type { Place } from '../world/place';
import { type Unit, ticksToLive } from '../world/units';
import { lengthOf } from '../world/walking';
import type { Muster } from './assessment';
import { march } from './march';
import type { Order } from './orders';
import { preyOf, watchPostOf } from './prey';
import { recruitFor } from './recruiting';
import { type Route, chooseRoute, firstBlock, nextObjective, standNear } from './route';
import { mustRetreat, stanceAt, useWeapons } from './tactics';

export interface Squad {
  room: string;
  home: string;
  /** Which of the force's squads it is. */
  place: number;
  members: Composition;
  /** A boosted squad is spawned at its home alone, where the compounds are. */
  boosts?: Boosts;
  phase: 'forming' | 'marching' | 'fighting' | 'resting';
  rally: Place;
  door: Place;
  /** The first tile inside the room, for a squad that has something to break. There may be a wall behind it. */
  entry?: Tile;
  /** Ticks from the first spawning to the door. */
  lead: number;
  /** The tile that it is breaking, and the fewest hits that have been left there. */
  objective?: Tile;
  lowest?: number;
  /** When it last got anywhere. */
  progressed: number;
  /** When its first member dies of age. */
  expiry?: number;
}

export type Outcome = 'won' | 'failed' | 'spent';

/** A squad that has made no dent for this long is held at that place. */
const STALLED_TICKS = 300;

/** A room in which no enemy has been seen for this long is cleared. */
const QUIET_TICKS = 100;

/** Survivors wait for a replacement only if they would have this long to fight beside it. */
const WORTH_REINFORCING = 300;

/** Less than this is a building, or a second line that has hardly been begun. */
const THICK_HITS = 20_000;

const HEALED = 0.95;

/** Miners go on being sent for this long after the warden was last there: the time that a lair takes. */
const WARDED_TICKS = 300;

const follow = (
  room: string,
  { door, path }: Route,
): Pick<Squad, 'door' | 'entry' | 'objective' | 'lowest' | 'progressed'> => ({
  door,
  entry: path[0],
  objective: firstBlock(room, path),
  lowest: undefined,
  progressed: Game.time,
});

export function raise(room: string, { home, force, boosts, route }: Muster, place: number): Squad {
  const members = force[place];
  const lastAtHome = route.way.filter(place => place.room === home).pop();
  return {
    room,
    home,
    place,
    members,
    boosts: _.isEmpty(boosts) ? undefined : boosts,
    phase: 'forming',
    rally: route.door.room === home || !lastAtHome ? route.door : standNear(lastAtHome),
    lead: spawnTimeOf(members[0]) * Math.ceil(members.length / 2) + lengthOf(route.way) * paceOf(members, boosts),
    ...follow(room, route),
  };
}

export const isSiege = ({ entry }: Squad): boolean => entry !== undefined;

export const membersOf = (id: string): Unit[] => _.sortBy(detail(id), ({ memory }) => memory.task);

/** For how long it stays whole. */
export const lifeOf = (members: readonly Unit[]): number => Math.min(...members.map(ticksToLive));

const isEngaged = ({ phase }: Squad): boolean => phase === 'fighting' || phase === 'resting';

/** Stepping back to heal, and in again, is no progress. */
function enter(squad: Squad, phase: Squad['phase']): void {
  if (!isEngaged(squad) || !isEngaged({ ...squad, phase })) squad.progressed = Game.time;
  squad.phase = phase;
}

function form(id: string, squad: Squad, members: readonly Unit[]): Outcome | undefined {
  const missing = [...squad.members.entries()].filter(([slot]) =>
    members.every(({ memory }) => memory.task !== String(slot)),
  );
  recruitFor(id, squad.home, missing, squad.boosts);
  const [underFire, others] = _.partition(
    members.filter(({ spawning, memory }) => !spawning && !memory.boosts),
    ({ room }) => room === squad.room,
  );
  // The forecast counted on boosts that went to someone else.
  if (others.some(({ creep }) => creep.body.some(({ type, boost }) => squad.boosts?.[type] && !boost))) return 'failed';
  if (underFire.length > 0) march(underFire, near(squad.door));
  for (const unit of others) travel(unit, near(squad.rally));
  if (others.length === squad.members.length && others.every(unit => isWithin(unit, squad.rally, QUAD - 1)))
    enter(squad, 'marching');
  return Game.time - squad.progressed > CREEP_LIFE_TIME ? 'failed' : undefined;
}

/** Notes where the try failed, and draws another route for what is left of the squad's life. */
function tryElsewhere(squad: Squad, order: Order, from: Place): void {
  order.failures.push(squad.objective ?? from.tile);
  const route = chooseRoute(squad.door, squad.room, order);
  if (route) Object.assign(squad, follow(squad.room, route));
}

/** A member that did not die of age is replaced if the rest will last, and otherwise they go on as they are. */
function afterLoss(squad: Squad, order: Order, members: readonly Unit[]): Outcome | undefined {
  const life = members.length > 0 ? lifeOf(members) : 0;
  if (life > squad.lead + WORTH_REINFORCING) {
    tryElsewhere(squad, order, members[0]);
    squad.rally = squad.door;
    enter(squad, 'forming');
    return undefined;
  }
  const isArmed = members.length > 0 && hasWeapon(members[0]);
  if (!isArmed) return squad.expiry !== undefined && Game.time < squad.expiry ? 'failed' : 'spent';
  squad.members = members.map(({ memory }) => squad.members[Number(memory.task)]);
  members.forEach(({ memory }, slot) => (memory.task = String(slot)));
  return undefined;
}

function trackObjective(squad: Squad, order: Order, head: Unit): void {
  const { blocks } = baseIn(squad.room);
  if (squad.objective === undefined || !blocks.has(squad.objective))
    Object.assign(squad, { objective: nextObjective(head, order), lowest: undefined });
  const hits = squad.objective === undefined ? undefined : blocks.get(squad.objective);
  if (hits !== undefined && hits < (squad.lowest ?? Infinity))
    Object.assign(squad, { lowest: hits, progressed: Game.time });
}

function besiege(squad: Squad, order: Order, members: readonly Unit[]): Outcome | undefined {
  const [head] = members;
  trackObjective(squad, order, head);
  if (squad.objective === undefined) return 'won';
  // Dismantlers cannot fight, so they wait, and leave what lies behind the wall to the other squad.
  const isOutmatched =
    head.parts.work > 0 && baseIn(squad.room).band.length > 0 && range(head.tile, squad.objective) > 2;
  if (isOutmatched && (squad.lowest ?? 0) < THICK_HITS)
    return void march(members, near({ room: squad.room, tile: head.tile }));
  // Something has been built in front of it.
  if (!march(members, stanceAt(members, squad.objective))) squad.objective = undefined;
  return undefined;
}

function hunt(squad: Squad, order: Order, members: readonly Unit[]): Outcome | undefined {
  const [head] = members;
  // These have gone up since the room was last seen, and call for another kind of squad.
  if (baseIn(squad.room).towers.length > 0) return 'failed';
  const prey = preyOf(head, order);
  if (prey !== undefined) squad.progressed = Game.time;
  if (order.kind === 'hold' && intelOf(squad.room)?.keepers) markWarded(squad.room, WARDED_TICKS);
  const to = prey === undefined ? watchPostOf(head, order) : stanceAt(members, prey);
  if (prey !== undefined || !members.every(unit => isWithin(unit, to, to.range) && isWithin(unit, head, 2)))
    march(members, to);
  return order.kind !== 'hold' && Game.time - squad.progressed > QUIET_TICKS ? 'won' : undefined;
}

/** The phase that a squad in the field goes on in. */
function phaseOf({ phase, door }: Squad, members: readonly Unit[]): Squad['phase'] {
  const [head] = members;
  if (members.some(({ room }) => room !== head.room)) return phase;
  if (phase === 'marching' && !isWithin(head, door, QUAD)) return phase;
  const canHeal = members.some(({ parts }) => parts.heal > 0);
  if (phase === 'resting' && canHeal && members.some(({ creep }) => creep.hits < creep.hitsMax * HEALED)) return phase;
  return mustRetreat(members) ? 'resting' : 'fighting';
}

function advanceOn(squad: Squad, order: Order, members: readonly Unit[]): Outcome | undefined {
  const { room, entry, door, phase } = squad;
  if (phase === 'fighting' && members[0].room === room) return (isSiege(squad) ? besiege : hunt)(squad, order, members);
  if (!isSiege(squad)) squad.progressed = Game.time;
  const within = entry === undefined ? inside(room) : near({ room, tile: entry }, 0);
  const isOnItsWay = march(members, phase === 'fighting' ? within : near(door));
  return isOnItsWay || phase === 'resting' ? undefined : 'failed';
}

/** Tells how it has ended, if it has. `fellows` are the other squads with the same order. */
export function runSquad(id: string, squad: Squad, order: Order, fellows: readonly Squad[]): Outcome | undefined {
  const members = membersOf(id);
  const fielded = members.filter(({ spawning }) => !spawning);
  const objective = squad.objective === undefined ? undefined : { room: squad.room, tile: squad.objective };
  useWeapons(
    fielded,
    objective,
    fielded.every(({ room }) => room !== squad.room),
  );
  const isShort = squad.phase !== 'forming' && members.length < squad.members.length;
  const outcome = isShort ? afterLoss(squad, order, members) : undefined;
  if (outcome) return outcome;
  if (squad.phase === 'forming') return form(id, squad, members);

  squad.expiry = Game.time + ticksToLive(members[0]) - 1;
  const ahead = fellows.find(isEngaged);
  if (squad.phase === 'marching' && ahead) squad.objective = ahead.objective;
  enter(squad, phaseOf(squad, members));
  // It is not expected to get through before the rest of the force has come.
  if (fellows.length > 0 && !ahead) squad.progressed = Game.time;
  if (isSiege(squad) && isEngaged(squad) && Game.time - squad.progressed > STALLED_TICKS) {
    tryElsewhere(squad, order, members[0]);
    enter(squad, 'marching');
  }
  return advanceOn(squad, order, members);
}
