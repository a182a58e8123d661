// The one search for the bodies of a fighting team. A caller says which teams it allows, and what winning means.
import { minBy } from '../util/lists';
import { largestSize } from './body';
import type { Boosts } from './boosts';
import type { Resources } from './resources';
import type { Shape } from './shapes';
import { isStocked, type Team } from './team';

/** One kind of team, such as an attacker with a healer, in the sizes 1 to `largest`. A larger size is no weaker. */
export interface LineUp<T extends Team = Team> {
  largest: number;
  teamAt: (size: number) => T;
}

export interface TeamSearch<T extends Team, Fallback> {
  /** The boost sets to try, the cheapest first. */
  boostSets: readonly Boosts[];
  compounds: Resources;
  /** The line-ups to try with a boost set, in groups. A group is tried only if no line-up of an earlier group wins. */
  lineUpGroups: (boosts: Boosts) => Iterable<readonly LineUp<T>[]>;
  /** The forecast: whether the team wins, together with the members that exist already. */
  wins: (team: T) => boolean;
  /** The size to buy, given the smallest size that wins. The default is no margin. */
  sizeWithMargin?: (smallest: number, lineUp: LineUp<T>) => number;
  /** Whether a winner is good enough to be bought. */
  isGoodEnough: (winner: T) => boolean;
  /** Whether stronger boosts might still be cheaper than this good winner. By default they are not tried. */
  isDear?: (winner: T) => boolean;
  /** What the good winners are compared by. */
  price: (winner: T) => number;
  /** The answer if no winner is good enough. It gets all the winners, those with the cheapest boosts first. */
  fallback: (winners: T[]) => Fallback;
}

/** A line-up with one member of each shape. The members grow together, until one costs more than `energy`. */
export function lineUpOf(shapes: readonly Shape[], boosts: Boosts, energy: number): LineUp {
  const largestSizes = [...new Set(shapes)].map(shape => largestSize(shape, energy));
  return {
    largest: Math.min(...largestSizes),
    teamAt: size => ({ members: shapes.map(shape => shape(size)), boosts }),
  };
}

/** A line-up that comes in one size only. */
export const fixedLineUp = <T extends Team>(team: T): LineUp<T> => ({ largest: 1, teamAt: () => team });

/** A binary search. It tries the largest size first, so a line-up that cannot win costs only one forecast. */
function smallestWinningSize<T extends Team>(
  { largest, teamAt }: LineUp<T>,
  wins: (team: T) => boolean,
): number | undefined {
  if (largest === 0 || !wins(teamAt(largest))) return undefined;
  let losing = 0;
  let winning = largest;
  while (winning - losing > 1) {
    const size = Math.floor((losing + winning) / 2);
    if (wins(teamAt(size))) winning = size;
    else losing = size;
  }
  return winning;
}

/** The team with its margin, or without the margin if the compounds are not enough for that. */
function stockedTeam<T extends Team>(
  search: TeamSearch<T, unknown>,
  lineUp: LineUp<T>,
  smallest: number,
): T | undefined {
  const wanted = search.sizeWithMargin?.(smallest, lineUp) ?? smallest;
  const sizes = [Math.min(wanted, lineUp.largest), smallest];
  return sizes.map(size => lineUp.teamAt(size)).find(team => isStocked(team, search.compounds));
}

/** A winner for each line-up of the first group that can win, except those that the compounds are not enough for. */
function winnersWith<T extends Team>(search: TeamSearch<T, unknown>, boosts: Boosts): T[] {
  for (const group of search.lineUpGroups(boosts)) {
    const winners: T[] = [];
    let canWin = false;
    for (const lineUp of group) {
      const smallest = smallestWinningSize(lineUp, search.wins);
      if (smallest === undefined) continue;
      canWin = true;
      const team = stockedTeam(search, lineUp, smallest);
      if (team) winners.push(team);
    }
    // Later groups have more members, so they are not worth their forecasts even if compounds are lacking here.
    if (canWin) return winners;
  }
  return [];
}

/** The cheapest good winner, with the cheapest boost set that has one; or else the search's fallback. */
export function sizeTeam<T extends Team, Fallback>(search: TeamSearch<T, Fallback>): T | Fallback {
  const allWinners: T[] = [];
  const good: T[] = [];
  for (const boosts of search.boostSets) {
    const winners = winnersWith(search, boosts);
    good.push(...winners.filter(search.isGoodEnough));
    const cheapest = minBy(good, search.price);
    if (cheapest && !search.isDear?.(cheapest)) return cheapest;
    allWinners.push(...winners);
  }
  return minBy(good, search.price) ?? search.fallback(allWinners);
}
