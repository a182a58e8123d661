// How many defenders a colony needs, how large, and with which boosts, by the forecast.
import _ from 'lodash';
import { fighterOf, foesIn } from '../../combat/fighters';
import { type Parts, costOf, largestBody, sizeOf } from '../../rules/body';
import { type Boosts, dosesFor, kitsFor, strideOf, type Use } from '../../rules/boosts';
import { type Fighter, recruit } from '../../rules/fight';
import { covers } from '../../rules/goods';
import { MELEE_SEATS, smallestBody } from '../../rules/guard';
import { rangedPower } from '../../rules/power';
import { isSafeAt } from '../../threat/field';
import { enemiesIn, isProtected } from '../../world/hostiles';
import { type Unit, ticksToLive } from '../../world/units';
import { type Colony, teamOf } from '../colony';
import { bodyBudget } from '../economy';
import { boostsOnHand } from '../industry/boosting';
import { lasting } from '../staffing';
import { hasIntruders, ticksUnderAttack } from './alarm';
import { battleOf } from './battle';
import { breachOf } from './breach';
import { type Battlefield, LOITER_TICKS, groundAhead, groundFor, winsOn } from './ground';
import { bandComing } from './warnings';

interface Recruit {
  parts: Parts;
  boosts?: Boosts;
}

/** What the next defender is chosen for. */
interface Call {
  colony: Colony;
  ground: Battlefield;
  team: readonly Fighter[];
  /** The most that its body may cost. */
  energy: number;
}

const MOST_DEFENDERS = 6;

/** A fifth more than just wins makes the kill quick, before the enemy can step away from one of us. */
const OVERKILL = 1.2;

/** A body of this size is out in 60 ticks. Boosts are spent to save waiting for a larger one. */
const QUICK_PARTS = 20;

/** Dozens of fights are played for one answer, so it stands for this long unless someone comes or dies. */
const LEVY_PERIOD = 10;

/** TOUGH parts for each weapon, where they are boosted: enough for the few ticks that a kill takes. */
const ARMOUR_SHARE = 0.5;

const weaponFor = ({ isWalled, isAtRange }: Battlefield, place: number): ATTACK | RANGED_ATTACK =>
  isAtRange || (isWalled && place >= MELEE_SEATS) ? RANGED_ATTACK : ATTACK;

/** Laid out as `meleeDefender` is. One that has to catch those who keep their distance has full pace off the roads too. */
function shapeFor(ground: Battlefield, place: number, boosts: Boosts): (size: number) => Parts {
  const isFast = (ground.isAtRange && !ground.isWalled) || boosts.move;
  return size => {
    const tough = boosts.tough ? Math.ceil(size * ARMOUR_SHARE) : 0;
    const move = Math.ceil((size + tough) / (isFast ? strideOf(boosts) : 2));
    return { ...(tough > 0 && { tough }), [weaponFor(ground, place)]: size, move };
  };
}

/** From none to the dearest. Under a rampart, only the weapon counts. */
function kitsAt({ colony, ground }: Call, place: number): Boosts[] {
  const weapon: Use = weaponFor(ground, place) === ATTACK ? 'attack' : 'shoot';
  const uses: Use[] = ground.isWalled && !ground.isExposed ? [weapon] : [weapon, 'armour', 'move'];
  return kitsFor(uses, boostsOnHand(colony), QUICK_PARTS / 2);
}

const equipped = (parts: Parts, boosts: Boosts): Recruit => (_.isEmpty(boosts) ? { parts } : { parts, boosts });

/** As it will be once it has been to the labs. */
function asBoosted(unit: Unit): Fighter {
  const fighter = fighterOf(unit);
  return {
    ...fighter,
    body: fighter.body.map(part => ({ ...part, boost: part.boost ?? unit.memory.boosts?.[part.type] })),
  };
}

/** The smallest that wins beside the team. Several small ones, from all the spawns at once, are out sooner than one large one. */
function winningBody({ colony, ground, team, energy }: Call, boosts: Boosts): Parts | undefined {
  const shape = shapeFor(ground, team.length, boosts);
  const most = ground.isWalled ? Math.max(MELEE_SEATS, team.length + 1) : MOST_DEFENDERS;
  for (let count = Math.max(1, colony.spawns.length - team.length); team.length + count <= most; count++) {
    const recruits = (parts: Parts): Fighter[] =>
      Array.from({ length: count }, () => recruit(parts, ground.tile, boosts));
    const parts = smallestBody(shape, energy, body => winsOn(ground, colony, [...team, ...recruits(body)]));
    if (!parts) continue;
    const sure = largestBody(shape, energy, Math.ceil(OVERKILL * (parts.attack ?? parts.ranged_attack ?? 1)));
    const isStocked = (body: Parts): boolean =>
      covers(
        boostsOnHand(colony),
        dosesFor(
          _.times(count, () => body),
          boosts,
        ),
      );
    return (ground.isExposed ? [parts] : [sure, parts]).find(isStocked);
  }
  return undefined;
}

/** With the cheapest boosts that make it quick to spawn, or else with the dearest. */
function winner(call: Call): Recruit | undefined {
  let best: Recruit | undefined;
  for (const boosts of kitsAt(call, call.team.length)) {
    const parts = winningBody(call, boosts);
    if (parts) best = equipped(parts, boosts);
    if (parts && sizeOf(parts) <= QUICK_PARTS) break;
  }
  return best;
}

/** The largest, with the best boosts. */
function champion(call: Call, place: number): Recruit {
  const boosts = _.last(kitsAt(call, place));
  return equipped(largestBody(shapeFor(call.ground, place, boosts), call.energy), boosts);
}

/** Those who shoot need never come beside a rampart, so with armour to be had the defenders are made fit to go out to them. */
function sallier(call: Call): Recruit | undefined {
  const { colony, ground, team } = call;
  const exposed: Call = { ...call, ground: { ...ground, isExposed: true, isAtRange: false } };
  const isCalledFor =
    ground.isWalled && team.length < MELEE_SEATS && ground.foes.some(({ body }) => rangedPower(body) > 0);
  const hasArmour = isCalledFor && _.last(kitsAt(exposed, team.length)).tough;
  return hasArmour && !winsOn(exposed.ground, colony, team) ? winner(exposed) : undefined;
}

function chooseDefender(colony: Colony): Recruit | undefined {
  const foes = foesIn(colony.room);
  const ground = !isProtected(colony.room) && (foes.length > 0 ? groundFor(colony, foes) : groundAhead(colony));
  const units = lasting(teamOf(colony, 'defender'), 0);
  if (!ground || units.length >= MOST_DEFENDERS) return undefined;
  const team = units.map(asBoosted);
  // With the enemy at the spawn, nobody will bring more energy.
  const energy = isSafeAt(colony.name, colony.heart.tile) ? bodyBudget(colony) : colony.room.energyAvailable;
  const call = { colony, ground, team, energy };
  const armoured = sallier(call);
  if (armoured) return armoured;

  if (winsOn(ground, colony, team)) {
    // It should be over by now, so the ground is worse than the forecast knows, or the enemy could slip away.
    const isStalled =
      foes.length > 0 &&
      ticksUnderAttack(colony) > LOITER_TICKS &&
      !battleOf(colony).target &&
      units.every(unit => ticksToLive(unit) < CREEP_LIFE_TIME - LOITER_TICKS);
    // Small ones that have failed give up their seats to a large one.
    const large = units.filter(({ parts }) => costOf(parts) > energy / 2).length;
    return isStalled && (ground.isWalled || large < MELEE_SEATS) ? champion(call, large) : undefined;
  }
  // Behind a wall they are safe, and may yet catch the healers out.
  const isPressed = breachOf(colony) !== null || ticksUnderAttack(colony) <= LOITER_TICKS;
  return winner(call) ?? (ground.isWalled && isPressed ? champion(call, team.length) : undefined);
}

const chosen = new Map<string, { time: number; enemies: number; defenders: number; next: Recruit | undefined }>();

/** The next defender, if the colony needs one. */
export function nextDefender(colony: Colony): Recruit | undefined {
  const enemies = enemiesIn(colony.room).length || (hasIntruders(colony) ? 0 : bandComing(colony).length);
  const defenders = teamOf(colony, 'defender').length;
  const last = chosen.get(colony.name);
  if (enemies === 0) return hasIntruders(colony) && last?.defenders === defenders ? last.next : undefined;
  if (last?.enemies === enemies && last.defenders === defenders && Game.time - last.time < LEVY_PERIOD)
    return last.next;
  const next = chooseDefender(colony);
  chosen.set(colony.name, { time: Game.time, enemies, defenders, next });
  return next;
}
