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

const energyIn = ({ type, store, energy }: RoomObject): number =>
  type === 'energy' ? Number(energy ?? 0) : (store?.energy ?? 0);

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
    const [stored, inRemotes] = [home, away].map(holders => _.sum(holders, energyIn));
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
      ...{ harvested, creeps, building, barriers, repairs, stored, inRemotes, decayed },
    };
  }

  /** A creep's cost is written off over its life, so that it does not matter on which tick it was spawned. */
  private lifeLeftIn(creep: RoomObject): number {
    const { BODYPART_COST, CREEP_CLAIM_LIFE_TIME, CREEP_LIFE_TIME } = this.world.engine.constants;
    const parts = partsOf(creep);
    const life = parts.includes('claim') ? CREEP_CLAIM_LIFE_TIME : CREEP_LIFE_TIME;
    const left = creep.ageTime ? (Number(creep.ageTime) - this.world.time) / life : 1;
    return left * _.sum(parts, part => BODYPART_COST[part]);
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
      else if (['rampart', 'constructedWall'].includes(byId(target)?.type ?? '')) this.spent.barriers += energySpent;
      else this.spent.repairs += energySpent;
    }
    for (const object of objects)
      if (object.type === 'energy') this.spent.decayed += Math.ceil(energyIn(object) / engine.constants.ENERGY_DECAY);
  }
}
