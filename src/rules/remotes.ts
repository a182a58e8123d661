// Which remote sources to work: those that make the most profit for each body part, while the spawns have time.
import _ from 'lodash';
import { sumBy } from '../util/lists';
import { accountFor, type Candidate, type Means, roomAccountFor } from './mine-account';
import { type Account, meritOf, plus, profitOf } from './prices';

/** The share of loads that go to the controller rather than to the spawn. */
export const UPGRADE_SHARE = 0.6;

/** Three rooms away, the haulers eat most of what a source gives. */
export const REMOTE_DEPTH = 2;

/** With less than this share of a source left over, one dead hauler eats the profit. */
const LEAST_NET = 0.18;

/** A rival who finds that we give way follows us to the next remote, so one that is worked is held at some loss. */
const HOLDING_BONUS = 1.5;

/** A source with its account, which has its share of the room's reserver or keeper killer. */
export interface Appraised<Source extends Candidate> {
  source: Source;
  account: Account;
  /** The profit by which it is compared, before the price of its parts. */
  merit: number;
}

/** A contested source's merit is raised by this factor, which never makes it better than it would be in peace. */
function holdingBonusOf(source: Candidate, means: Means): number {
  if (!source.burden || !source.isWorked) return 1;
  const [now, inPeace] = [source, { ...source, burden: undefined }].map(each => accountFor(each, means));
  if (now.net <= 0) return HOLDING_BONUS;
  return Math.min(HOLDING_BONUS, inPeace.net / inPeace.parts / (now.net / now.parts));
}

/**
 * The sources of a room bear its cost in proportion to their profit. So they stop paying together, and the last of them
 * is never left with a reserver that it cannot pay for.
 */
function appraiseRoom<Source extends Candidate>(sources: readonly Source[], means: Means): Appraised<Source>[] {
  const prices = { ...means.prices, part: 0 };
  const accounts = sources.map(source => accountFor(source, means));
  const profits = accounts.map(account => Math.max(Number.EPSILON, profitOf(account, prices)));
  const total = sumBy(profits, profit => profit);
  return sources.map((source, i) => {
    const account = plus(accounts[i], roomAccountFor(source, means), profits[i] / total);
    const merit = meritOf(account, prices, source.isWorked === true) * holdingBonusOf(source, means);
    return { source, account, merit };
  });
}

export const isTooPoor = ({ source, account }: Appraised<Candidate>): boolean => account.net < LEAST_NET * source.rate;

export const appraiseSources = <Source extends Candidate>(
  sources: readonly Source[],
  means: Means,
): Appraised<Source>[] => Object.values(_.groupBy(sources, 'room')).flatMap(inRoom => appraiseRoom(inRoom, means));

export interface RemoteChoice<Source extends Candidate> {
  /** The sources to work, the best first. */
  chosen: Appraised<Source>[];
  /** The spawns would have time for these too, but their CPU is too dear. */
  outbid: Appraised<Source>[];
  /** What a part would earn in the best source that the spawns have no time for. */
  partPrice: number;
}

const meritForEachPart = ({ merit, account }: Appraised<Candidate>): number => merit / account.parts;

export function chooseRemotes<Source extends Candidate>(
  sources: readonly Source[],
  means: Means,
): RemoteChoice<Source> {
  const [forced, free] = _.partition(appraiseSources(sources, means), ({ source }) => source.isForced);
  const bestFirst = _.sortBy(_.reject(free, isTooPoor), each => -meritForEachPart(each));
  const choice: RemoteChoice<Source> = { chosen: forced, outbid: [], partPrice: 0 };
  let parts = means.parts - sumBy(forced, ({ account }) => account.parts);
  for (const next of bestFirst) {
    // The last remote is taken if half of it fits: a mine that is short of haulers still pays, and an idle spawn does not.
    if (next.account.parts / 2 > parts) return { ...choice, partPrice: Math.max(0, meritForEachPart(next)) };
    parts -= next.account.parts;
    if (next.merit > 0) choice.chosen.push(next);
    else choice.outbid.push(next);
  }
  return choice;
}
