// Settling a room on another shard, from this side: it sends the creeps, and hears from there how they fare.
import type { Mission, MissionType, SpawnRequest } from '../mission/mission';
import { PRIORITY } from '../mission/spawning/priority';
import { wouldOverstaff } from '../mission/spawning/staffing';
import { largestBody, workerBody } from '../rules/body';
import { pioneerWorkFor } from '../rules/pioneers';
import { isOverdue } from '../runtime/deadline';
import { log } from '../runtime/journal';
import { type ColonyNews, everyOtherShard, type TravellerNews } from '../runtime/shards';
import { prune, saveNow, type Table } from '../runtime/state/memory';
import { sumBy } from '../util/lists';
import { askToSee } from '../world/intel/sight';
import { ticksToLive } from '../world/units';
import { MOST_CLAIMERS, SHUT_TICKS } from './claiming';
import { claimerFrom } from './claims';
import { type Departure, departureFor, needsOf, objectionToDeparture, unseenCrossroads } from './departures';
import { colonyAt, type Sent, SHARD_CLAIM_TICKS, type ShardClaim, shardClaims } from './shard-claims';
import { LIFE_STEP, runTraveller } from './travellers';

/** A creep counts as dead after this long with no news of it, which allows for a shard that is five times slower. */
const SILENT_TICKS = 5 * LIFE_STEP;

/** A pioneer with less life is replaced: about the time to spawn the next, and for its walk. */
const REPLACING_TICKS = 450;

/** The latest creeps of a claim are listed for the other shards. So many take 2 kB of InterShardMemory. */
const MOST_LISTED = 40;

const newsOfTraveller = (name: string): TravellerNews[] =>
  everyOtherShard().flatMap(({ travellers }) => travellers[name] ?? []);

/** A shard that has stopped running keeps its last news, so only a change shows that a creep is alive. */
function hearOfCreeps({ creeps }: Mission, claim: ShardClaim): void {
  for (const [name, sent] of Object.entries(claim.sent)) {
    const life = Math.min(...newsOfTraveller(name).map(news => news.life));
    if (life < sent.life) Object.assign(sent, { life, heardAt: Game.time });
  }
  for (const unit of creeps) {
    const { name, memory, parts } = unit;
    if (!(name in claim.sent)) saveNow();
    if (!(name in claim.sent) && parts.claim > 0) claim.claimers++;
    claim.sent[name] = { role: memory.role, work: parts.work, life: ticksToLive(unit), heardAt: Game.time };
  }
  const latest = Object.keys(claim.sent).slice(-MOST_LISTED);
  prune(claim.sent, (_sent, name) => latest.includes(name));
}

const living = ({ sent }: ShardClaim, role: string): Sent[] =>
  Object.values(sent).filter(each => each.role === role && Game.time - each.heardAt < SILENT_TICKS);

function hearOfColony(address: string, claim: ShardClaim, { level, hasSpawn }: ColonyNews): void {
  if (claim.stage === undefined) log('claim', `${address} is claimed.`);
  const stage = level + Number(hasSpawn);
  if (stage <= (claim.stage ?? 0)) return;
  claim.stage = stage;
  shardClaims.noteProgress(address);
}

function failureOf(address: string, claim: ShardClaim): string | undefined {
  if (isOverdue(claim)) return `nothing has come of it in ${SHARD_CLAIM_TICKS} ticks`;
  if (colonyAt(address)) return undefined;
  if (claim.stage !== undefined) return 'its shard no longer tells of the colony';
  const troubles = Object.keys(claim.sent).flatMap(newsOfTraveller);
  const trouble = troubles.find(news => news.trouble)?.trouble;
  if (trouble) return trouble;
  if (living(claim, 'claimer').length > 0) return undefined;
  if (claim.claimers >= MOST_CLAIMERS) return `${MOST_CLAIMERS} claimers did not get there`;
  const shutTicks = Game.time - (claim.pathAt ?? -Infinity);
  return shutTicks > SHUT_TICKS ? objectionToDeparture(address) : undefined;
}

function review(mission: Mission): void {
  const { target: address } = mission;
  const claim = shardClaims.get(address);
  if (!claim) return;
  const colony = colonyAt(address);
  if (colony && !colony.isYoung) return shardClaims.end(address, `${address} stands alone.`);
  if (colony) hearOfColony(address, claim, colony);
  hearOfCreeps(mission, claim);
  if (typeof departureFor(address) === 'object') claim.pathAt = Game.time;
  // The game lets the player move CPU only once in 12 hours.
  if (needsOf(address).length > 0) shardClaims.noteProgress(address);
  const failure = failureOf(address, claim);
  if (failure) shardClaims.fail(address, `The claim on ${address} is given up: ${failure}.`);
  else if (!departureFor(address)) unseenCrossroads().forEach(askToSee);
}

type Crew = Pick<SpawnRequest, 'role' | 'parts'>;

function nextCreep({ target: address, creeps }: Mission, claim: ShardClaim, { parent }: Departure): Crew | undefined {
  // The review has yet to count a creep that was ordered in this tick.
  if (creeps.some(({ name }) => !(name in claim.sent))) return undefined;
  const colony = colonyAt(address);
  if (!colony) return living(claim, 'claimer').length > 0 ? undefined : { role: 'claimer', parts: claimerFrom(parent) };
  if (colony.isRaided) return undefined;
  const parts = largestBody(workerBody, parent.room.energyCapacityAvailable);
  const lasting = living(claim, 'pioneer').filter(({ life }) => life > REPLACING_TICKS);
  const work = sumBy(lasting, each => each.work);
  if (work > 0 && wouldOverstaff(work, parts, pioneerWorkFor(colony.sources, colony.hasSpawn))) return undefined;
  return { role: 'pioneer', parts };
}

function requestFor(mission: Mission, departure: Departure): SpawnRequest | undefined {
  const { target: address } = mission;
  const claim = shardClaims.get(address);
  const crew = claim && needsOf(address).length === 0 && nextCreep(mission, claim, departure);
  if (!crew) return undefined;
  const memory = { boundFor: address, target: departure.portal.room };
  const reason = `${address} is being settled`;
  return { ...crew, priority: PRIORITY.settling, colony: departure.parent, reason, memory };
}

/** For each creep that has been sent, where to. */
export const sentFromHere = (): Table<string> =>
  Object.fromEntries(
    shardClaims.all().flatMap(([address, { sent }]) => Object.keys(sent).map(name => [name, address])),
  );

/** How a claim stands, as the end of a sentence about it. */
export function describeShardClaim(address: string): string {
  const needs = needsOf(address);
  const departure = departureFor(address);
  if (needs.length > 0) return `waits for ${needs.join(', and for ')}`;
  if (departure === 'searching') return 'is having its path searched for';
  if (!departure) return 'waits for scouts to find a portal';
  const { parent, portal } = departure;
  const crew = colonyAt(address) ? 'pioneers' : 'a claimer';
  return `gets ${crew} from ${parent.name}, through the portal in ${portal.room} to ${portal.shard}`;
}

/** A search for the path goes on only in a tick in which it is asked for. */
const PERIOD = { searching: 1, usual: 10 };

export const sending: MissionType<undefined> = {
  name: 'sending',
  roles: ['claimer', 'pioneer'],
  lasting: {
    records: shardClaims,
    homeOf(address) {
      const departure = departureFor(address);
      return typeof departure === 'object' ? departure.parent : undefined;
    },
  },
  period: PERIOD.usual,
  rank: 'routine',
  worksOutside: true,
  review,
  plan(mission) {
    const departure = departureFor(mission.target);
    if (departure === 'searching') return { state: undefined, period: PERIOD.searching };
    return { state: undefined, spawns: [departure && requestFor(mission, departure)] };
  },
  runCreep: (unit, _state, { target }) => runTraveller(unit, target),
};
