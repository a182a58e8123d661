// An account can have only one safe mode on at a time, so the empire decides which colony gets it.
import _ from 'lodash';
import { attackOn } from '../../colony/attack';
import { allColonies, type Colony } from '../../colony/colony';
import { act } from '../../runtime/intents';
import { alert } from '../../runtime/journal';
import { setting } from '../../runtime/settings/settings';
import { maxBy } from '../../util/lists';
import { hostileCreepsIn } from '../../world/hostiles';
import { wallHitsOf, worthOf } from './assets';
import { type Peril, perilOf, wouldLoseFight } from './peril';

interface Refusal {
  /** The player is told of each kind once in an attack. */
  kind: string;
  reason: string;
}

/**
 * The chance that a colony with no wall needs safe mode while another's lasts. It is high even in peace, because
 * drawing the safe mode to an outpost is how an attack on a capital begins.
 */
const RISK = { inPeace: 0.25, outmatched: 1 };

/** A wall of this many hits holds a boosted squad for about its whole life, and halves that chance. */
const STRONG_WALL_HITS = 5_000_000;

/** Why the game would refuse, by the rules of `activateSafeMode`. */
function ruleAgainst({ controller }: Colony): Refusal | undefined {
  const { safeModeAvailable, safeModeCooldown, upgradeBlocked, ticksToDowngrade, level } = controller;
  const active = allColonies().find(other => other.controller.safeMode);
  if (!safeModeAvailable) return { kind: 'none', reason: 'it has none left' };
  if (safeModeCooldown) return { kind: 'cooldown', reason: `its cooldown lasts for ${safeModeCooldown} more ticks` };
  if (upgradeBlocked)
    return { kind: 'blocked', reason: `a claimer or a nuke has blocked it for ${upgradeBlocked} more ticks` };
  if (ticksToDowngrade < CONTROLLER_DOWNGRADE[level] / 2 - CONTROLLER_DOWNGRADE_SAFEMODE_THRESHOLD)
    return { kind: 'downgrade', reason: 'its controller is too near to downgrading' };
  return active && inUse(active);
}

const inUse = ({ name }: Colony): Refusal => ({ kind: 'busy', reason: `${name} has the account's one safe mode` });

/** What a colony can expect to lose if safe mode is on elsewhere. Nothing, if it could not use one in that time. */
function riskTo(colony: Colony): number {
  const { safeModeAvailable, safeModeCooldown = 0 } = colony.controller;
  if (!safeModeAvailable || !setting('safeMode', colony.name)) return 0;
  const share = Math.max(0, 1 - safeModeCooldown / SAFE_MODE_DURATION);
  if (share === 0) return 0;
  const risk = wouldLoseFight(colony) ? RISK.outmatched : RISK.inPeace;
  const chance = risk / (1 + wallHitsOf(colony) / STRONG_WALL_HITS);
  return worthOf(colony) * chance * share;
}

/**
 * What a colony has at stake. Its own risk counts too, or two under attack could each be refused for the other's sake.
 */
const stakeOf = (colony: Colony, { stake }: Peril): number => Math.max(stake, riskTo(colony));

function betterUse(colony: Colony, peril: Peril): Refusal | undefined {
  const other = maxBy(_.without(allColonies(), colony), riskTo);
  if (!other || riskTo(other) <= stakeOf(colony, peril)) return undefined;
  return { kind: 'kept', reason: `it is kept for ${other.name}, which has more to lose` };
}

/** `chosen` is the colony that has been given safe mode in this tick, if any has. */
function refusalFor(colony: Colony, peril: Peril, chosen: Colony | undefined): Refusal | undefined {
  const rule = ruleAgainst(colony);
  if (rule) return rule;
  if (chosen) return inUse(chosen);
  return betterUse(colony, peril);
}

function report(colony: Colony, { cause }: Peril, { kind, reason }: Refusal): void {
  const attack = attackOn(colony);
  if (!attack || attack.refusal === kind) return;
  attack.refusal = kind;
  alert('safeMode', `${colony.name} needs safe mode, because ${cause}, and gets none: ${reason}.`);
}

/**
 * Whether hostiles are in a colony that may use safe mode. One whose refusal the player knows of is not weighed again.
 */
function mayNeedSafeMode(colony: Colony): boolean {
  if (hostileCreepsIn(colony.room).length === 0 || colony.controller.safeMode) return false;
  if (!setting('safeMode', colony.name)) return false;
  const refusal = ruleAgainst(colony);
  return !refusal || refusal.kind !== attackOn(colony)?.refusal;
}

export function runSafeMode(): void {
  const attacked = allColonies().filter(mayNeedSafeMode);
  if (attacked.length === 0) return;
  const inPeril: { colony: Colony; peril: Peril }[] = [];
  for (const colony of attacked) {
    const peril = perilOf(colony);
    if (peril) inPeril.push({ colony, peril });
  }
  // Of two activations in one tick the game keeps the last, so only one is made.
  let chosen: Colony | undefined;
  for (const { colony, peril } of _.sortBy(inPeril, each => -stakeOf(each.colony, each.peril))) {
    const refusal = refusalFor(colony, peril, chosen);
    if (refusal) report(colony, peril, refusal);
    else if (act(colony.controller, 'activateSafeMode')) {
      chosen = colony;
      alert('safeMode', `${colony.name}: safe mode is on, because ${peril.cause}.`);
    }
  }
}
