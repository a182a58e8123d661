// The shapes of fighters' bodies. The parts that are written first are lost first.
import { type Parts, sizeOf } from './body';
import { type Boosts, strideOf } from './boosts';

/** A body for each size from 1 up. */
export type Shape = (size: number) => Parts;

/** The part that a defender is built round. */
export type MainPart = ATTACK | RANGED_ATTACK | HEAL;

/** How a squad member is protected, and how fast it walks. */
export interface Build {
  /** Boosted TOUGH parts for each working part. */
  armour: number;
  /** Ticks for a step on plain. */
  pace: number;
  boosts: Boosts;
}

/** Boosted TOUGH for each working part. Twelve beside 28 absorb six towers; sixteen beside 24, defenders too. */
export const ARMOUR = { light: 0.42, heavy: 0.66 };

/** Boosted TOUGH for each size of a defender: it has to soften a whole tick of the hostiles' fire. */
const DEFENDER_ARMOUR = 0.45;

/** A healer's HEAL for each weapon of a defender. HEAL costs three times ATTACK, and goes far with boosted TOUGH. */
const HEALER_SHARE = 0.8;

/** The share of a sniping healer's working parts that shoot. */
const SNIPING_SHARE = 0.13;

const PARTS_PER_MOVE_ON_ROAD = 2;

/** Plain TOUGH is not worth its place, so a body gets TOUGH only where that is boosted. */
function toughFor(parts: number, armour: number, boosts: Boosts): number {
  if (!boosts.tough) return 0;
  return Math.ceil(parts * armour);
}

function behindTough(tough: number, parts: Parts): Parts {
  if (tough === 0) return parts;
  return { tough, ...parts };
}

/** A guard's MOVE comes before its weapons, so that the weapons are lost last. */
export const meleeGuard: Shape = size => ({ move: size, attack: size });

export const rangedGuard: Shape = size => ({ move: size, ranged_attack: size });

export const toughGuard: Shape = size => ({ tough: size, move: 2 * size, ranged_attack: size });

export function selfHealingGuard(size: number): Parts {
  const heal = Math.ceil(size / 4);
  return { move: size + 1, ranged_attack: size + 1 - heal, heal };
}

/** A defender's weapons come before its MOVE, because a defender that cannot walk is lost. */
export function defender(mainPart: MainPart, size: number, boosts: Boosts, staysOnRoads: boolean): Parts {
  const share = mainPart === HEAL ? HEALER_SHARE : 1;
  const working = Math.ceil(size * share);
  const tough = toughFor(size, DEFENDER_ARMOUR, boosts);
  const move = Math.ceil((working + tough) / partsPerMove(boosts, staysOnRoads));
  return behindTough(tough, { [mainPart]: working, move });
}

/** A fifth more weapons than a defender that keeps pace, at half the speed. */
export const heavyDefender = (mainPart: MainPart, size: number): Parts => ({
  [mainPart]: size,
  move: Math.ceil(size / (2 * PARTS_PER_MOVE_ON_ROAD)),
});

/** The parts that one MOVE carries at full pace. Boosted MOVE is always enough for plain. */
function partsPerMove(boosts: Boosts, staysOnRoads: boolean): number {
  if (staysOnRoads && !boosts.move) return PARTS_PER_MOVE_ON_ROAD;
  return strideOf(boosts);
}

/** A defender with no boosts, for the roads behind a wall. */
export const meleeDefender: Shape = size => defender(ATTACK, size, {}, true);

/** The working parts with their TOUGH and MOVE. Where TOUGH is not boosted, MOVE is the armour. */
export function armoured(working: Parts, { armour, pace, boosts }: Build): Parts {
  const tough = toughFor(sizeOf(working), armour, boosts);
  const move = Math.ceil((sizeOf(working) + tough) / pace / strideOf(boosts));
  if (tough === 0) return { move, ...working };
  return { tough, ...working, move };
}

/** A skirmisher heals while it shoots, and keeps its distance. HEAL comes last, to be lost last. */
export function boostedSkirmisher(size: number, boosts: Boosts): Parts {
  const heal = Math.floor(size / 3);
  const tough = toughFor(size, ARMOUR.light / 2, boosts);
  const move = Math.ceil((size + tough) / strideOf(boosts));
  return behindTough(tough, { ranged_attack: size - heal, move, heal });
}

export const skirmisher: Shape = size => boostedSkirmisher(size, {});

/** A healer that shoots as it heals. A few boosted parts drive off the repairers and those who supply them. */
export function snipingHealer(size: number, build: Build): Parts {
  const ranged = Math.floor(size * SNIPING_SHARE);
  if (ranged === 0) return armoured({ heal: size }, build);
  return armoured({ ranged_attack: ranged, heal: size - ranged }, build);
}

/** A blinky is a member of a siege quad that shoots and heals itself. */
export function blinky(size: number, healShare: number, boosts: Boosts): Parts {
  const heal = Math.floor(size * healShare);
  return armoured({ ranged_attack: size - heal, heal }, { armour: ARMOUR.light, pace: 1, boosts });
}
