// Where a player's energy comes from and goes, by what the engine did. So it holds for any bot.
import _ from 'lodash';
import type { RoomObject } from '../engine/objects';
import type { Player } from './player';
import type { World } from './world';

/** Running totals. `surplus` is what went into controllers, buildings, barriers, stores and the creeps' remaining lives. */
export type Totals = Record<
  | 'points'
  | 'surplus'
  | 'intents'
  | 'logic'
  | 'harvested'
  | 'creeps'
  | 'building'
  | 'barriers'
  | 'repairs'
  | 'stored'
  | 'inRemotes'
  | 'decayed'
  | 'otherLosses',
  number
>;

/** What has been added between two readings. */
export const difference = (before: Totals, after: Totals): Totals =>
  _.mapValues(after, (total: number, name) => total - before[name as keyof Totals]) as Totals;

export const partsOf = ({ body = [] }: RoomObject): string[] => (body as { type: string }[]).map(({ type }) => type);

/** A pile loses 1 in each tick for every so many that it holds, rounded up. */
const ENERGY_DECAY = 1000;

/** What a pile of this size loses in a tick. */
export const pileDecay = (amount: number): number => Math.ceil(amount / ENERGY_DECAY);

function energyIn({ type, store, energy }: RoomObject): number {
  if (type === 'energy') return Number(energy ?? 0);
  return store?.energy ?? 0;
}

const isBarrier = (object?: RoomObject): boolean => object?.type === 'rampart' || object?.type === 'constructedWall';

export class Books {
  private readonly spent = { upgrading: 0, barriers: 0, repairs: 0, decayed: 0 };

  constructor(
    private readonly world: World,
    private readonly player: Player,
  ) {
    world.watchers.push({ after: () => this.noteTick() });
  }

  read(): Totals {
    const { counters, cpu } = this.player.record;
    const { upgrading, barriers, repairs, decayed } = this.spent;
    const objects = this.world.engine.storage.peek<RoomObject>('rooms.objects');
    const own = objects.filter(({ user }) => user === this.player.id);
    const colonies = new Set(own.filter(({ type }) => type === 'controller').map(({ room }) => room));
    const [home, away] = _.partition(objects, ({ room }) => colonies.has(room));
    const stored = _.sum(home, energyIn);
    const inRemotes = _.sum(away, energyIn);
    const creeps = counters.energyCreeps - _.sum(own, creep => this.lifeLeftIn(creep));
    // The engine counts repairs as building too.
    const building = counters.energyConstruction - barriers - repairs;
    const harvested = counters.energyHarvested;
    const paidFor = counters.energyCreeps + upgrading + counters.energyConstruction + stored + inRemotes;
    return {
      points: counters.energyControl,
      surplus: upgrading + building + barriers + stored + counters.energyCreeps - creeps,
      intents: _.sum(cpu, 'intents'),
      logic: _.sum(cpu, 'logic'),
      otherLosses: harvested - paidFor - decayed,
      harvested,
      creeps,
      building,
      barriers,
      repairs,
      stored,
      inRemotes,
      decayed,
    };
  }

  /** A creep's cost is written off over its life, so that it does not matter on which tick it was spawned. */
  private lifeLeftIn(creep: RoomObject): number {
    const { BODYPART_COST, CREEP_CLAIM_LIFE_TIME, CREEP_LIFE_TIME } = this.world.engine.constants;
    const parts = partsOf(creep);
    const cost = _.sum(parts, part => BODYPART_COST[part]);
    if (!creep.ageTime) return cost;
    const life = parts.includes('claim') ? CREEP_CLAIM_LIFE_TIME : CREEP_LIFE_TIME;
    const shareLeft = (Number(creep.ageTime) - this.world.time) / life;
    return shareLeft * cost;
  }

  private noteTick(): void {
    const { engine } = this.world;
    const objects = engine.storage.peek<RoomObject>('rooms.objects');
    const byId = (id?: string): RoomObject | undefined => objects.find(({ _id }) => _id === id);
    for (const { verb, actor, target, energySpent = 0 } of engine.events) {
      if (verb !== 'upgradeController' && verb !== 'repair') continue;
      const worker = byId(actor);
      if (worker?.user !== this.player.id || worker.type !== 'creep') continue;
      if (verb === 'upgradeController') this.spent.upgrading += energySpent;
      else if (isBarrier(byId(target))) this.spent.barriers += energySpent;
      else this.spent.repairs += energySpent;
    }
    for (const object of objects) if (object.type === 'energy') this.spent.decayed += pileDecay(energyIn(object));
  }
}
