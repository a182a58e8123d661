// Checks the rules that every plan must meet. It uses none of the bot's grid code, so that a bug there cannot hide
// itself.
import '../../util/game-constants';
import type { Buildable, PlannerInput, Plan } from '../../../src/planner/layout/plan';
import { distanceToEdge, POSITIONS, square, TERRAIN_DIGIT, tileOf, walkFrom } from '../../geometry/terrain';
import { describeTile } from '../../plan/score';

/** Structures that may be in range of attackers without a rampart, because a colony survives their loss. */
const EXPENDABLE = ['road', 'container', 'rampart', 'constructedWall', 'link', 'observer', 'extractor'];
/** Structures that no creep has to reach. */
const UNVISITED = ['road', 'rampart', 'constructedWall', 'observer'];

const RANGED_FIRE = 3;
const UPGRADE_RANGE = 3;
const REACTION_RANGE = 2;

const around = (tile: number, range = 1): number[] => square(POSITIONS[tile], range).map(tileOf);
const EDGE = POSITIONS.filter(position => distanceToEdge(position) === 0).map(tileOf);

/** A room once its plan is built. */
class Base {
  readonly exits: number[];
  readonly outside = new Set<number>();
  readonly walkable: Set<number>;
  readonly structures: PlannerInput['standing'];

  constructor(
    readonly input: PlannerInput,
    readonly plan: Plan,
  ) {
    this.structures = [...plan.placements, ...input.standing];
    this.exits = EDGE.filter(tile => !this.isWall(tile));
    const barriers = [...this.planned('rampart'), ...this.planned('constructedWall')];
    const ground = this.terrainWithout(barriers);
    for (const exit of this.exits) {
      if (this.outside.has(exit)) continue;
      for (const tile of walkFrom(ground, POSITIONS[exit]).keys()) this.outside.add(tile);
    }

    const obstacles = this.structures.filter(({ type }) => (OBSTACLE_OBJECT_TYPES as string[]).includes(type));
    const deposits = [...input.sources, input.controller];
    if (input.mineral !== undefined) deposits.push(input.mineral);
    const floor = this.terrainWithout([...obstacles.map(({ tile }) => tile), ...deposits, ...EDGE]);
    this.walkable = new Set(walkFrom(floor, POSITIONS[plan.hub]).keys());
  }

  planned(type: Buildable): number[] {
    return this.plan.placements.filter(placement => placement.type === type).map(({ tile }) => tile);
  }

  isWall(tile: number): boolean {
    return (this.input.terrain[tile] & TERRAIN_MASK_WALL) !== 0;
  }

  private terrainWithout(tiles: readonly number[]): string {
    const digits = [...this.input.terrain].map(String);
    for (const { type, tile } of this.structures) if (type === 'road') digits[tile] = TERRAIN_DIGIT.plain;
    for (const tile of tiles) digits[tile] = TERRAIN_DIGIT.wall;
    return digits.join('');
  }
}

function defenceFaults(base: Base): string[] {
  const { input, plan, outside, exits } = base;
  const ramparts = base.planned('rampart');
  const exposed = plan.placements
    .filter(({ type, tile }) => !EXPENDABLE.includes(type) && !ramparts.includes(tile))
    .filter(({ tile }) => around(tile, RANGED_FIRE).some(near => outside.has(near)));
  const takesRampart = (tile: number): boolean => !around(tile).some(near => exits.includes(near));
  const bare = around(input.controller).filter(tile => tile !== input.controller && outside.has(tile));
  const openStorages = base.planned('storage').filter(tile => outside.has(tile));
  return [
    ...openStorages.map(() => 'the wall is open'),
    ...exposed.map(({ type, tile }) => `the ${type} at ${describeTile(tile)} is exposed`),
    ...bare.filter(takesRampart).map(tile => `the controller is bare at ${describeTile(tile)}`),
    ...plan.posts.filter(tile => !ramparts.includes(tile)).map(tile => `the post ${describeTile(tile)} has no rampart`),
  ];
}

function accessFaults({ input, plan, walkable, exits, structures }: Base): string[] {
  const isReached = (tile: number): boolean => around(tile).some(near => walkable.has(near));
  const visited = [
    ...plan.placements.filter(({ type }) => !UNVISITED.includes(type)),
    ...input.sources.map(tile => ({ type: 'source', tile })),
    { type: 'controller', tile: input.controller },
  ];
  const solid = structures.filter(({ type }) => (OBSTACLE_OBJECT_TYPES as string[]).includes(type));
  const standingTiles = [plan.hub, plan.upgradeContainer, ...plan.posts];
  const faults = [
    ...visited
      .filter(({ tile }) => !isReached(tile))
      .map(({ type, tile }) => `no way to the ${type} at ${describeTile(tile)}`),
    ...standingTiles
      .filter(tile => !walkable.has(tile) || solid.some(other => other.tile === tile))
      .map(tile => `no creep can stand at ${describeTile(tile)}`),
  ];
  if (exits.length > 0 && !exits.some(isReached)) faults.push('no way out of the room');
  return faults;
}

function workFaults(base: Base): string[] {
  const { input, plan, walkable } = base;
  const hubLacks = (['storage', 'terminal', 'link'] as const).filter(
    type => !base.planned(type).some(tile => around(plan.hub).includes(tile)),
  );
  const labs = base.planned('lab');
  const inputs = labs.filter(lab => labs.every(other => around(lab, REACTION_RANGE).includes(other)));
  const inReach = around(input.controller, UPGRADE_RANGE);
  const workTiles = around(plan.upgradeContainer).filter(tile => walkable.has(tile) && inReach.includes(tile));
  const faults = hubLacks.map(type => `the hub reaches no ${type}`);
  if (inputs.length < Math.min(2, labs.length)) faults.push('no two labs reach all the others');
  if (workTiles.length === 0) faults.push('upgraders have no seat');
  return faults;
}

/** Describes each fault of a plan. A structure that did not fit in the room is not a fault. */
export function faultsOf(input: PlannerInput, plan: Plan): string[] {
  const base = new Base(input, plan);
  return [...defenceFaults(base), ...accessFaults(base), ...workFaults(base)];
}
