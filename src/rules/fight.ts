// One tick of a fight, by the engine's own rules. Nobody moves here.
import { range, type Tile } from '../grid/tile';
import { bodyOf, PART_HITS, type Parts, unpackBody } from './body';
import type { Boosts } from './boosts';
import { type BodyPart, damageTaken, healPower, massPower, meleePower, rangedHealPower, rangedPower } from './damage';
import { RANGED_REACH } from './ranges';
import { towerDamage, towerHealing } from './tower';

/** A creep, or a tower. */
export interface Fighter {
  tile: Tile;
  hits: number;
  hitsMax: number;
  body: readonly BodyPart[];
  /** The hits of the rampart that the fighter stands on. */
  cover: number;
  /** A tower's energy. */
  ammunition?: number;
  /** What an operator's power multiplies a tower's effect by. */
  power?: number;
}

/** A tower takes `shoot` and `heal`. What is out of range, or lacks the parts, is left undone. */
export interface Intents {
  attack?: Fighter;
  shoot?: Fighter | 'mass';
  heal?: Fighter;
}

export type Sides = readonly [ours: readonly Fighter[], theirs: readonly Fighter[]];

export const isAlive = ({ hits }: Fighter): boolean => hits > 0;

export const isTower = ({ ammunition }: Fighter): boolean => ammunition !== undefined;

export const copyOf = ({ tile, hits, hitsMax, body, cover, ammunition, power }: Fighter): Fighter => ({
  tile,
  hits,
  hitsMax,
  body,
  cover,
  ammunition,
  power,
});

export function fighterFrom(body: readonly Omit<BodyPart, 'hits'>[], tile: Tile): Fighter {
  const hits = body.length * PART_HITS;
  return { tile, hits, hitsMax: hits, cover: 0, body: body.map(part => ({ ...part, hits: PART_HITS })) };
}

/** A fighter at full hits, with a body that has not been spawned yet. */
export const recruit = (parts: Parts, tile: Tile, boosts: Boosts = {}): Fighter =>
  fighterFrom(
    bodyOf(parts).map(type => ({ type, boost: boosts[type] })),
    tile,
  );

/** Fighters at full hits, from bodies that `packBody` wrote. */
export const fightersFrom = (hostileBodies: readonly string[]): Fighter[] =>
  hostileBodies.map(body => fighterFrom(unpackBody(body), 0));

/** Damage and healing are summed over the tick, and only then netted. */
class Tally {
  private readonly damage = new Map<Fighter, number>();
  private readonly healing = new Map<Fighter, number>();

  /** A rampart takes all of an attack, even the one that destroys it. Ramparts and towers lose their hits at once. */
  strike(target: Fighter, amount: number): void {
    if (target.cover > 0) target.cover = Math.max(0, target.cover - amount);
    else if (isTower(target)) target.hits = Math.max(0, target.hits - amount);
    else this.damage.set(target, (this.damage.get(target) ?? 0) + amount);
  }

  heal(target: Fighter, amount: number): void {
    this.healing.set(target, (this.healing.get(target) ?? 0) + amount);
  }

  settle(): void {
    for (const fighter of new Set([...this.damage.keys(), ...this.healing.keys()])) {
      const { body, hits, hitsMax } = fighter;
      const change = (this.healing.get(fighter) ?? 0) - damageTaken(body, this.damage.get(fighter) ?? 0);
      fighter.hits = Math.max(0, Math.min(hitsMax, hits + change));
      if (fighter.hits === hits) continue;
      // A body loses its parts from the front.
      fighter.body = body.map((part, i) => {
        const left = Math.max(0, Math.min(PART_HITS, fighter.hits - PART_HITS * (body.length - 1 - i)));
        return left === part.hits ? part : { type: part.type, boost: part.boost, hits: left };
      });
    }
  }
}

function playTower(tower: Fighter, { shoot, heal }: Intents, tally: Tally): void {
  const target = heal ?? shoot;
  const { ammunition = 0, power = 1, tile } = tower;
  if (!target || target === 'mass' || !isAlive(target) || ammunition < TOWER_ENERGY_COST) return;
  tower.ammunition = ammunition - TOWER_ENERGY_COST;
  if (heal) tally.heal(target, Math.floor(power * towerHealing(range(tile, target.tile))));
  else tally.strike(target, Math.floor(power * towerDamage(range(tile, target.tile))));
}

function playCreep(
  creep: Fighter,
  { attack, shoot, heal }: Intents,
  opponents: readonly Fighter[],
  tally: Tally,
): void {
  const { body, tile } = creep;
  const rangeTo = (other: Fighter | undefined): number =>
    other && isAlive(other) ? range(tile, other.tile) : Infinity;
  const isHealing = heal !== undefined && rangeTo(heal) <= RANGED_REACH && healPower(body) > 0;
  if (isHealing) tally.heal(heal, rangeTo(heal) > 1 ? rangedHealPower(body) : healPower(body));
  // Healing rules out melee, and healing from afar rules out shooting too.
  if (isHealing && rangeTo(heal) > 1) return;
  if (attack && !isHealing && rangeTo(attack) <= 1 && meleePower(body) > 0) {
    // The target's ATTACK parts hit back.
    if (attack.cover === 0 && creep.cover === 0) tally.strike(creep, meleePower(attack.body));
    tally.strike(attack, meleePower(body));
  }
  if (rangedPower(body) === 0) return;
  if (shoot === 'mass') {
    for (const opponent of opponents)
      if (rangeTo(opponent) <= RANGED_REACH) tally.strike(opponent, massPower(body, rangeTo(opponent)));
  } else if (shoot && rangeTo(shoot) <= RANGED_REACH) tally.strike(shoot, rangedPower(body));
}

/** Carries out the intents, in the order of the fighters, and changes their hits. */
export function playTick(sides: Sides, intentsFor: (fighter: Fighter, side: number) => Intents): void {
  const tally = new Tally();
  sides.forEach((fighters, side) => {
    for (const fighter of fighters) {
      if (!isAlive(fighter)) continue;
      if (isTower(fighter)) playTower(fighter, intentsFor(fighter, side), tally);
      else playCreep(fighter, intentsFor(fighter, side), sides[1 - side], tally);
    }
  });
  tally.settle();
}
