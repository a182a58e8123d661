// Plays one plan against one colony, and counts what it cost each side.
import _ from 'lodash';
import { Recorder } from '../replay/recorder';
import { replayWriter } from '../replay/write';
import { fireNukes } from './nukes';
import { entranceOf } from './partner';
import { bodiesOf, type Plan, tacticOf, type Wave } from './plan';
import { Rival } from './rival';
import { openTarget, READING_PERIOD, type Target, TICKS } from './target';
import { lifeLeftIn, NUKE_PRICE, priceOfCreep, type Wealth, wealthOf } from './wealth';

export interface Bout {
  target: Target;
  plan: Plan;
  /** The file for a replay. */
  replay?: string;
}

export interface Outcome {
  /** In energy. The bot's loss is what it has gained less than in peace, beyond what chance could explain. */
  loss: number;
  cost: number;
  /** The colony has lost all of its spawns or all of its towers. */
  isRazed: boolean;
  hasUsedSafeMode: boolean;
  errors: string[];
  /** The rival's own script failed, so the plan was not played as it was meant. */
  misplay?: string;
}

/** The share of a creep's life that goes on its walk from the rival's home. */
const WALK_SHARE = 0.1;

export const ratioOf = ({ loss, cost }: Outcome): number => loss / cost;

function isDue({ at, period }: Wave, tick: number): boolean {
  if (period === 0) return tick === at;
  return tick >= at && tick < TICKS.attack && (tick - at) % period === 0;
}

function roomsFor({ place }: Wave, { home, remotes }: Target): string[] {
  if (place === 'home' || remotes.length === 0) return [home];
  if (place === 'remote') return remotes.slice(0, 1);
  return remotes;
}

/** What is gained in peace up to a reading: the least of the games, less as much again as they differ by. */
function surelyGained({ peace }: Target, reading: number, worth: (wealth: Wealth) => number): number {
  const gains = peace.map(game => worth(game[reading]) - worth(game[0]));
  return 2 * Math.min(...gains) - Math.max(...gains);
}

export async function playBout({ target, plan, replay }: Bout): Promise<Outcome> {
  const { world, player } = await openTarget(target);
  const home = world.room(target.home);
  const recorder = replay === undefined ? undefined : new Recorder(world);
  const before = wealthOf(world, player);
  const rival = new Rival(world);
  const givenAgainstNukes = fireNukes(world, home, entranceOf(home, plan.waves[0].entry), plan.nukes);
  let cost = plan.nukes * NUKE_PRICE;
  let hasSurvivors = false;

  function send(wave: Wave): void {
    for (const room of roomsFor(wave, target).map(name => world.room(name)))
      cost += _.sum(rival.send(room, entranceOf(room, wave.entry), bodiesOf(wave), tacticOf(wave)), priceOfCreep);
  }
  function recall(): void {
    for (const creep of rival.creeps) {
      cost -= Math.max(0, lifeLeftIn(creep, world.time) - WALK_SHARE * priceOfCreep(creep));
      hasSurvivors = true;
      world.remove(creep);
    }
  }
  const isComing = (tick: number): boolean =>
    plan.waves.some(({ at, period }) => tick <= at || (period > 0 && tick < TICKS.attack));

  let tick = 0;
  for (let quiet = 0; quiet < TICKS.aftermath || tick % READING_PERIOD > 0; tick++, quiet++) {
    plan.waves.filter(wave => isDue(wave, tick)).forEach(send);
    if (tick === TICKS.attack) recall();
    if (rival.creeps.length > 0 || isComing(tick) || home.find({ type: 'nuke' }).length > 0) quiet = -1;
    await world.step();
  }

  const worth = ({ lasting, fighters }: Wealth): number => lasting + (hasSurvivors ? fighters : 0);
  const gained = worth(wealthOf(world, player)) - worth(before) - givenAgainstNukes();
  if (recorder && replay) (await replayWriter())(recorder.toReplay(`The rival at RCL ${plan.rcl}`), replay);
  return {
    loss: Math.max(0, surelyGained(target, tick / READING_PERIOD, worth) - gained),
    cost,
    isRazed: ['spawn', 'tower'].some(type => home.find({ type }).length === 0),
    hasUsedSafeMode: Number(home.controller.safeMode) > world.time,
    misplay: rival.player.record.errors.at(0)?.text,
    errors: player.record.errors.map(({ text }) => text),
  };
}
