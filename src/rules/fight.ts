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

/** A body loses its parts from the front. */
function bodyWithHits(body: readonly BodyPart[], hits: number): BodyPart[] {
  return body.map((part, i) => {
    const hitsBehind = PART_HITS * (body.length - 1 - i);
    const left = Math.max(0, Math.min(PART_HITS, hits - hitsBehind));
    if (left === part.hits) return part;
    return { type: part.type, boost: part.boost, hits: left };
  });
}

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
      if (fighter.hits !== hits) fighter.body = bodyWithHits(body, fighter.hits);
    }
  }
}

function playTower(tower: Fighter, { shoot, heal }: Intents, tally: Tally): void {
  const { ammunition = 0, power = 1, tile } = tower;
  const target = heal ?? shoot;
  if (!target || target === 'mass') return;
  if (!isAlive(target) || ammunition < TOWER_ENERGY_COST) return;
  tower.ammunition = ammunition - TOWER_ENERGY_COST;
  const distance = range(tile, target.tile);
  if (heal) tally.heal(target, Math.floor(power * towerHealing(distance)));
  else tally.strike(target, Math.floor(power * towerDamage(distance)));
}

/** The dead are out of every range. */
function rangeTo(creep: Fighter, other: Fighter): number {
  if (!isAlive(other)) return Infinity;
  return range(creep.tile, other.tile);
}

/** Returns how the patient was healed, if at all. */
function playHeal(creep: Fighter, patient: Fighter | undefined, tally: Tally): 'adjacent' | 'ranged' | undefined {
  if (!patient) return undefined;
  const distance = rangeTo(creep, patient);
  if (distance > RANGED_REACH || healPower(creep.body) === 0) return undefined;
  if (distance > 1) {
    tally.heal(patient, rangedHealPower(creep.body));
    return 'ranged';
  }
  tally.heal(patient, healPower(creep.body));
  return 'adjacent';
}

function playMelee(creep: Fighter, target: Fighter, tally: Tally): void {
  if (rangeTo(creep, target) > 1 || meleePower(creep.body) === 0) return;
  // The target's ATTACK parts hit back.
  if (target.cover === 0 && creep.cover === 0) tally.strike(creep, meleePower(target.body));
  tally.strike(target, meleePower(creep.body));
}

function playMassAttack(creep: Fighter, opponents: readonly Fighter[], tally: Tally): void {
  for (const opponent of opponents) {
    const distance = rangeTo(creep, opponent);
    if (distance <= RANGED_REACH) tally.strike(opponent, massPower(creep.body, distance));
  }
}

function playCreep(
  creep: Fighter,
  { attack, shoot, heal }: Intents,
  opponents: readonly Fighter[],
  tally: Tally,
): void {
  // Healing rules out melee, and healing from afar rules out shooting too.
  const healing = playHeal(creep, heal, tally);
  if (healing === 'ranged') return;
  if (attack && !healing) playMelee(creep, attack, tally);
  if (!shoot || rangedPower(creep.body) === 0) return;
  if (shoot === 'mass') playMassAttack(creep, opponents, tally);
  else if (rangeTo(creep, shoot) <= RANGED_REACH) tally.strike(shoot, rangedPower(creep.body));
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
