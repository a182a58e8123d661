// The forces that are worth a forecast for a siege.
import _ from 'lodash';
import { largestBody, type Parts, sizeOf } from './body';
import type { Boosts } from './boosts';
import { type Force, paceOf } from './composition';
import { ARMOUR, armoured, blinky, type Build, type Shape, snipingHealer } from './shapes';
import type { Siege } from './siege-forecast';
import type { Composition } from './team';

/** Forces of one, two and three squads. The weapon of the main squad covers the others. */
export interface ForceFamily {
  mainSquad: Composition;
  forces: Force[];
}

/** The body sizes to try, as shares of the largest. They are few, because each costs forecasts. */
const SIZES = [1 / 8, 1 / 4, 1 / 2, 3 / 4, 1];

/** The shares of HEAL to try in a blinky. */
const BLINKY_HEAL_SHARES = [0.35, 0.55];

function largestWithin(shape: Shape, parts: number): Parts {
  let size = 1;
  while (sizeOf(shape(size + 1)) <= parts) size++;
  return shape(size);
}

/** A body of this shape for each of the `SIZES`. */
function bodiesOf(shape: Shape, energy: number): Parts[] {
  const mostParts = sizeOf(largestBody(shape, energy));
  return SIZES.map(share => largestWithin(shape, share * mostParts));
}

/** The armour and paces to try. A squad stands still at the wall, so it can spare MOVE, unless that is boosted. */
function buildsFor(boosts: Boosts): Build[] {
  const armours = boosts.tough ? [ARMOUR.light, ARMOUR.heavy] : [0];
  const paces = boosts.move ? [1] : [1, 2];
  return armours.flatMap(armour => paces.map(pace => ({ armour, pace, boosts })));
}

/** A healer snipes only where there are repairers to drive off, and only with boosted shots. */
function healerShape({ repair }: Siege, build: Build): Shape {
  if (repair.stored > 0 && build.boosts.ranged_attack) return size => snipingHealer(size, build);
  return size => armoured({ heal: size }, build);
}

/** A single, a duo and a quad in each build and size, and a quad with two weapons. */
function meleeSquads(weapon: ATTACK | WORK, siege: Siege, energy: number, boosts: Boosts): Composition[] {
  return buildsFor(boosts).flatMap(build => {
    const attackers = bodiesOf(size => armoured({ [weapon]: size }, build), energy);
    const healers = bodiesOf(healerShape(siege, build), energy);
    const ofEachSize = attackers.flatMap((attacker, i) => {
      const healer = healers[i];
      return [[attacker], [attacker, healer], [attacker, healer, healer, healer]];
    });
    // Below the largest size, a duo of larger bodies does what two pairs would.
    const [attacker, healer] = [_.last(attackers), _.last(healers)];
    return [...ofEachSize, [attacker, attacker, healer, healer]];
  });
}

/** Blinkies break a wall slowly, but from where no melee defender on a rampart reaches them. */
function blinkyQuads({ garrison }: Siege, energy: number, boosts: Boosts): Composition[] {
  if (garrison.length === 0) return [];
  return BLINKY_HEAL_SHARES.map(healShare => {
    const parts = largestBody(size => blinky(size, healShare, boosts), energy);
    return new Array<Parts>(4).fill(parts);
  });
}

/**
 * Only two quads fit beside a tile, so of three the dismantlers go first, unless they are too slow to get away from a
 * defender that comes out.
 */
function threeSquads(mainSquad: Composition, follower: Composition, boosts: Boosts): Force {
  if (paceOf(follower, boosts) > 1) return [mainSquad, follower, follower];
  return [follower, follower, mainSquad];
}

/** A follower has the build and the size of its main squad, and dismantles unless there is a core to kill. */
export function forceFamiliesFor(siege: Siege, energy: number, boosts: Boosts): ForceFamily[] {
  const followerWeapon = siege.hasCore ? ATTACK : WORK;
  const mainWeapon = siege.hasFighters ? ATTACK : followerWeapon;
  const blinkies = blinkyQuads(siege, energy, boosts);
  const mainSquads = [...meleeSquads(mainWeapon, siege, energy, boosts), ...blinkies];
  const followers = [...meleeSquads(followerWeapon, siege, energy, boosts), ...blinkies];
  return mainSquads.map((mainSquad, i) => ({
    mainSquad,
    forces: [[mainSquad], [mainSquad, followers[i]], threeSquads(mainSquad, followers[i], boosts)],
  }));
}
