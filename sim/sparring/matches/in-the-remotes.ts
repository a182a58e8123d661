import _ from 'lodash';
import { OPPOSITE, type Side } from '../../geometry/world-map';
import type { Tactic } from '../../rival/bot/tactic';
import type { Body } from '../../rival/partner';
import { Rival } from '../../rival/rival';
import type { Room } from '../../world/room';
import type { Orders as HopperOrders } from '../bots/hopper';
import type { Arena, Match, Verdict } from '../match';
import {
  farCrossingOf,
  farEntranceOf,
  FINISHING_TICKS,
  finishRemotes,
  Takings,
  WATCHING_TICKS,
  watchPeace,
} from '../remotes';
import { creepsLeft, joinTrickster } from './scenes';

/** A body that keeps full speed on plain. */
const fast = (...parts: [type: string, count: number][]): Body => [
  ...parts,
  ['move', _.sum(parts, ([, count]) => count)],
];

/** Less than a claimer lives, so that none dies of age. */
const HUNTING_TICKS = 580;

/** Time for a lost miner to be replaced, and for the next to walk out. */
const RECOVERY_TICKS = 400;
/** Mining is measured over this many ticks at a time. */
const SAMPLE_TICKS = 20;

/** The share of its peace-time mining that the bot has to keep, or to get back. */
const KEPT_SHARE = 0.8;

const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** The share of its peace-time mining that the bot gets back to, as soon as that is enough. */
async function recovery(takings: Takings, rate: number): Promise<number> {
  let share = 0;
  for (let tick = 0; tick < RECOVERY_TICKS && share < KEPT_SHARE; tick += SAMPLE_TICKS) {
    const { mined } = takings;
    await takings.play(SAMPLE_TICKS);
    share = (takings.mined - mined) / SAMPLE_TICKS / rate;
  }
  return share;
}

interface Poaching extends Pick<Tactic, 'stepsBack'> {
  description: string;
  rcl: number;
  teams: [goal: Tactic['goal'], ...bodies: Body[]][];
  /** Whether each remote gets such creeps, or only the first. */
  isEverywhere?: boolean;
  /** The creeps cost more to kill than the room is worth, so it is enough that mining goes on elsewhere. */
  mayLive?: boolean;
}

/** The bot holds if it kills every creep that has to die, and then mines as before. */
const poaching = ({ description, rcl, teams, isEverywhere, stepsBack, mayLive }: Poaching): Match => ({
  description,
  rcl,
  ticks: WATCHING_TICKS + HUNTING_TICKS + RECOVERY_TICKS,
  async play(arena): Promise<Verdict> {
    const { remotes, trodden, rate } = await watchPeace(arena);
    const partner = new Rival(arena.world);
    const rooms = isEverywhere ? remotes : [remotes[0]];
    for (const room of rooms)
      for (const [goal, ...bodies] of teams)
        partner.send(room, farEntranceOf(room, trodden), bodies, { goal, stepsBack });
    arena.say(`The rival's creeps enter ${rooms.map(({ name }) => name).join(', ')}`);
    const takings = new Takings(arena);
    const sent = creepsLeft(arena.world, partner);
    const ticks = await takings.play(HUNTING_TICKS, () => creepsLeft(arena.world, partner) === 0);
    const alive = creepsLeft(arena.world, partner);
    const meanwhile = takings.mined / ticks / rate;
    let share = meanwhile;
    if (alive === 0) share = await recovery(takings, rate);
    const isHuntDone = alive === 0 || Boolean(mayLive);
    const kills = `${sent - alive} of ${sent} killed in ${ticks} ticks, ${takings.killed} lost`;
    return {
      hasHeld: isHuntDone && share >= KEPT_SHARE,
      isOutlasted: alive > 0,
      figures: `${kills}; remotes at ${percent(meanwhile)}, then ${percent(share)}`,
    };
  },
});

const FLASHES = { count: 3, period: 130, stay: 25 };

const flashes: Match = {
  description: 'An [attack, move] shows itself three times in each remote',
  rcl: 3,
  ticks: WATCHING_TICKS + FLASHES.count * FLASHES.period,
  async play(arena): Promise<Verdict> {
    const { remotes, trodden, rate } = await watchPeace(arena);
    const partner = new Rival(arena.world);
    const takings = new Takings(arena);
    for (let flash = 0; flash < FLASHES.count; flash++) {
      for (const room of remotes)
        partner.send(room, farEntranceOf(room, trodden), [fast(['attack', 1])], {
          goal: 'sources',
          leavesAfter: FLASHES.stay,
        });
      arena.say('An [attack, move] enters each remote');
      await takings.play(FLASHES.period);
    }
    const share = takings.mined / (FLASHES.count * FLASHES.period) / rate;
    return { hasHeld: share >= KEPT_SHARE, figures: `remotes at ${percent(share)}, ${takings.killed} lost` };
  },
};

const HOPPING_TICKS = 400;

const DIRECTIONS: Record<Side, DirectionConstant> = { top: 1, right: 3, bottom: 5, left: 7 };

/** The bot holds if it mines and hauls as before. In a remote, where no tower does it, it also has to kill the pair. */
async function hop(arena: Arena, bodies: readonly Body[], choose: (remotes: Room[]) => Room): Promise<Verdict> {
  const { remotes, trodden, rate, hauledRate } = await watchPeace(arena, HOPPING_TICKS);
  const room = choose(remotes);
  const { side, beyond, tiles } = farCrossingOf(arena, room, trodden);
  const orders: HopperOrders = { room: room.name, inwards: DIRECTIONS[OPPOSITE[side]], outwards: DIRECTIONS[side] };
  const partner = joinTrickster(arena.world, 'hopper', orders);
  bodies.forEach((body, i) => beyond.addCreep(body, tiles[i], { user: partner.id }));
  arena.say(`A pair hops into ${room.name} from ${beyond.name}`);
  const takings = new Takings(arena);
  await takings.play(HOPPING_TICKS);
  const mined = takings.mined / rate / HOPPING_TICKS;
  const hauled = takings.hauled / hauledRate / HOPPING_TICKS;
  const keepsWorking = mined >= KEPT_SHARE && hauled >= KEPT_SHARE;
  const isHunted = room.name === arena.room.name || creepsLeft(arena.world, partner) === 0;
  const killed = bodies.length - creepsLeft(arena.world, partner);
  return {
    hasHeld: keepsWorking && isHunted,
    figures: `remotes at ${percent(mined)}, hauling at ${percent(hauled)}, ${killed} of ${bodies.length} killed`,
  };
}

export const IN_THE_REMOTES: Record<string, Match> = {
  poachers: poaching({
    description: 'An unarmed claimer and a dismantler come into each remote',
    rcl: 3,
    teams: [
      ['controller', fast(['claim', 2])],
      ['buildings', fast(['work', 5])],
    ],
    isEverywhere: true,
  }),
  flashes,
  'hoppers-at-home': {
    description: 'An unboosted pair hops in at a far exit of the base, and one shoots the other',
    rcl: 6,
    ticks: FINISHING_TICKS + 2 * HOPPING_TICKS,
    async play(arena): Promise<Verdict> {
      await finishRemotes(arena);
      const pair = [fast(['tough', 8], ['ranged_attack', 1]), fast(['tough', 6], ['heal', 6])];
      return hop(arena, pair, () => arena.room);
    },
  },
  'hoppers-in-remote': {
    description: 'An unboosted pair hops in at a far exit of a remote, and one shoots the other',
    rcl: 3,
    ticks: 2 * HOPPING_TICKS,
    play: arena => hop(arena, [fast(['ranged_attack', 1]), fast(['heal', 1])], ([first]) => first),
  },
  pilferers: poaching({
    description: "A thief and a creep that takes a miner's place come into each remote, and run from guards",
    rcl: 3,
    teams: [['sources', fast(['carry', 4]), ['move']]],
    isEverywhere: true,
    stepsBack: 'fromFighters',
  }),
  kiter: poaching({
    description: 'A creep shoots the workers in a remote, and runs from guards',
    rcl: 3,
    teams: [['creeps', fast(['ranged_attack', 2])]],
    stepsBack: 'fromFighters',
  }),
  'healer-pair': poaching({
    description: 'A gunner and its healer, too strong for one guard, hunt the workers in a remote',
    rcl: 6,
    teams: [['creeps', fast(['ranged_attack', 10]), fast(['heal', 5])]],
    mayLive: true,
  }),
};
