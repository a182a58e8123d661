// A fighting team that has not been spawned yet, and what it costs.
import type { Tile } from '../grid/tile';
import { sumBy } from '../util/lists';
import { costOf, countParts, type Parts } from './body';
import { boostAmountsFor, type Boosts, boostsOn, tierOf } from './boosts';
import type { BodyPart } from './damage';
import { type Fighter, recruit } from './fight';
import { covers, listOf, type Resources } from './resources';

/** The bodies of a team's members. */
export type Composition = readonly Parts[];

export interface Team {
  members: Composition;
  /** Each member gets those of the boosts that it has the parts for. */
  boosts: Boosts;
}

/** The energy that a unit of a compound is worth, for each of its tiers. */
const BOOST_PRICE_PER_TIER = 3;

/** The energy that the spawns need for these bodies. */
export const priceOf = (members: Composition): number => sumBy(members, costOf);

export const priceOfBoosts = (compounds: Resources): number =>
  sumBy(listOf(compounds), ([compound, amount]) => amount * tierOf(compound) * BOOST_PRICE_PER_TIER);

/** The energy that a team costs, with its boosts at what those would sell for. */
export const priceOfTeam = ({ members, boosts }: Team): number =>
  priceOf(members) + priceOfBoosts(boostAmountsFor(members, boosts));

/** The same for a living creep. */
export function priceOfBody(body: readonly BodyPart[]): number {
  return priceOfTeam({ members: [countParts(body)], boosts: boostsOn(body) });
}

/** Whether there are enough compounds to boost the whole team. */
export const isStocked = ({ members, boosts }: Team, compounds: Resources): boolean =>
  covers(compounds, boostAmountsFor(members, boosts));

/** The team's members for a forecast, all on one tile. */
export const fightersOf = ({ members, boosts }: Team, tile: Tile): Fighter[] =>
  members.map(parts => recruit(parts, tile, boosts));
