// No energy or goods lie unused in a colony while work waits for them.
import _ from 'lodash';
import type { RoomObject } from '../../engine/objects';
import { rangeBetween } from '../../geometry/terrain';
import type { FaultKind, Finding } from '../scene';
import { describeObject, describeStore, holdingsOf } from '../words';
import type { Rule } from './rule';

/** A colony as it is at one look. */
interface Colony {
  time: number;
  /** The objects of a type. If there are more than the RCL allows, nobody can tell which work, and none counts. */
  all(type: string): RoomObject[];
  /** What the storage and the terminal hold. */
  stock(resource: string): number;
  /** How much more the storage could hold. */
  space: number;
  /** Whether this was done since the last look: in the room, or to an object. */
  did(verb: string, target?: RoomObject): boolean;
}

interface Need {
  /** The ticks for which it may wait. */
  patience: number;
  waiting(colony: Colony): RoomObject[];
  /** Follows the name of what waits. */
  text: string;
}

const LOOK_PERIOD = 10;

/** With this much energy in store, no work waits for lack of it. */
const PLENTY = 20_000;

/** Less of a resource on the ground may not be worth the walk. */
const WORTH_FETCHING = { energy: 2000, goods: 300 };

/** Any bot that works its labs wants some of each of these. */
const WAR_BOOSTS = ['XUH2O', 'XKHO2', 'XLHO2', 'XGHO2', 'XZHO2'];

const energyOf = (object: RoomObject): number => holdingsOf(object).energy ?? 0;
const goodsOf = (object: RoomObject): number => _.sum(holdingsOf(object)) - energyOf(object);
const hasEnergy = (colony: Colony): boolean => colony.stock(RESOURCE_ENERGY) >= PLENTY;
const hasSpace = ({ space }: Colony): boolean => space >= PLENTY;
const hasSpawn = (colony: Colony): boolean => colony.all('spawn').length > 0;

function unfilledSpawns(colony: Colony): RoomObject[] {
  if (!hasEnergy(colony)) return [];
  const holders = [...colony.all('spawn'), ...colony.all('extension')];
  const capacity = _.sum(holders, ({ storeCapacityResource }) => _.sum(storeCapacityResource as object as number[]));
  const isLow = _.sum(holders, energyOf) < capacity / 2;
  const isIdle = holders.every(holder => !holder.spawning && !colony.did('transfer', holder));
  if (!isLow || !isIdle) return [];
  return holders.slice(0, 1);
}

function unfilledTowers(colony: Colony): RoomObject[] {
  if (!hasEnergy(colony)) return [];
  return colony.all('tower').filter(tower => energyOf(tower) < TOWER_CAPACITY / 10);
}

function idleControllers(colony: Colony): RoomObject[] {
  if (!hasEnergy(colony) || colony.did('upgradeController')) return [];
  const isBlocked = ({ upgradeBlocked }: RoomObject): boolean => Number(upgradeBlocked) > colony.time;
  return colony.all('controller').filter(controller => !isBlocked(controller));
}

function idleSites(colony: Colony): RoomObject[] {
  if (!hasEnergy(colony) || colony.did('build')) return [];
  return colony.all('constructionSite');
}

function unminedSources(colony: Colony): RoomObject[] {
  const isStorageFull = colony.all('storage').length > 0 && !hasSpace(colony);
  if (isStorageFull) return [];
  return colony.all('source').filter(source => !colony.did('harvest', source));
}

function idleLabs(colony: Colony): RoomObject[] {
  const labs = colony.all('lab');
  if (labs.length < 3 || !hasEnergy(colony)) return [];
  const hasMinerals = Object.keys(MINERAL_MIN_AMOUNT).every(mineral => colony.stock(mineral) >= LAB_MINERAL_CAPACITY);
  const lacksBoosts = WAR_BOOSTS.some(boost => colony.stock(boost) === 0);
  if (!hasMinerals || !lacksBoosts) return [];
  const hasReacted = labs.some(lab => Number(lab.cooldownTime) > colony.time - LOOK_PERIOD);
  if (hasReacted) return [];
  return labs.slice(0, 1);
}

function cloggedContainers(colony: Colony): RoomObject[] {
  if (!hasSpace(colony)) return [];
  const isForMineral = (container: RoomObject): boolean =>
    colony.all('mineral').some(mineral => rangeBetween(mineral, container) <= 1);
  const isClogged = (container: RoomObject): boolean => goodsOf(container) >= CONTAINER_CAPACITY / 2;
  return colony.all('container').filter(each => isClogged(each) && !isForMineral(each));
}

function lyingAbout(colony: Colony): RoomObject[] {
  if (!hasSpace(colony)) return [];
  const isWorthIt = (pile: RoomObject): boolean =>
    energyOf(pile) >= WORTH_FETCHING.energy || goodsOf(pile) >= WORTH_FETCHING.goods;
  const piles = ['energy', 'tombstone', 'ruin'].flatMap(type => colony.all(type));
  return piles.filter(pile => isWorthIt(pile) && !colony.did('pickup', pile));
}

const NEEDS: Partial<Record<FaultKind, Need>> = {
  spawnsUnfilled: { patience: 200, waiting: unfilledSpawns, text: 'and its extensions have waited for energy' },
  towerUnfilled: { patience: 400, waiting: unfilledTowers, text: 'has waited for energy' },
  notUpgrading: { patience: 700, waiting: idleControllers, text: 'has got none of the stored energy' },
  notBuilding: { patience: 700, waiting: idleSites, text: 'has got none of the stored energy' },
  notMining: { patience: 600, waiting: unminedSources, text: 'has not been mined' },
  labsIdle: { patience: 450, waiting: idleLabs, text: 'and the other labs have made nothing of the minerals in store' },
  clogged: { patience: 300, waiting: cloggedContainers, text: 'has been left to hold goods in place of energy' },
  lying: { patience: 500, waiting: lyingAbout, text: 'has been left to decay' },
};

function findingFor(kind: FaultKind, need: Need, object: RoomObject): Finding {
  let name = describeObject(object);
  if (_.sum(holdingsOf(object)) > 0) name += `, with ${describeStore(object)},`;
  return { kind, text: `${name} ${need.text} for ${need.patience} ticks`, room: object.room, subject: object._id };
}

function colonyOf(objects: readonly RoomObject[], user: string, time: number, done: ReadonlySet<string>): Colony {
  const usable = objects.filter(object => !object.user || object.user === user);
  const byType = _.groupBy(usable, 'type');
  const [{ room, level = 0 }] = byType.controller;
  const all = (type: string): RoomObject[] => {
    const allowed = (CONTROLLER_STRUCTURES as Record<string, Record<number, number> | undefined>)[type]?.[level];
    const found = byType[type] ?? [];
    if (found.length > (allowed ?? Infinity)) return [];
    return found;
  };
  return {
    time,
    all,
    stock: resource => _.sum([...all('storage'), ...all('terminal')], ({ store }) => store?.[resource] ?? 0),
    space: _.sum(all('storage'), ({ store = {} }) => STORAGE_CAPACITY - _.sum(store)),
    did: (verb, target) => done.has(`${verb} ${target?._id ?? room}`),
  };
}

export const unmetNeeds: Rule = ({ player }) => {
  const done = new Set<string>();
  // For each kind of fault and each object, the tick at which the object began to wait.
  let since = new Map<string, number>();
  return ({ time, objects, byId, events, unrest }) => {
    for (const { verb, actor, target } of events) done.add(`${verb} ${target}`).add(`${verb} ${byId.get(actor)?.room}`);
    if (time % LOOK_PERIOD > 0) return [];
    const calm = player.find({ type: 'controller' }).filter(({ room }) => !unrest.has(room));
    const inRoom = (name: string): RoomObject[] => objects.filter(({ room }) => room === name);
    const colonies = calm.map(({ room }) => colonyOf(inRoom(room), player.id, time, done)).filter(hasSpawn);
    const findings: Finding[] = [];
    const before = since;
    since = new Map();
    for (const [kind, need] of Object.entries(NEEDS) as [FaultKind, Need][]) {
      for (const object of colonies.flatMap(colony => need.waiting(colony))) {
        const key = `${kind} ${object._id}`;
        const start = before.get(key) ?? time;
        since.set(key, start);
        if (time - start >= need.patience) findings.push(findingFor(kind, need, object));
      }
    }
    done.clear();
    return findings;
  };
};
