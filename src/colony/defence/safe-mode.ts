// The last resort: just before something is lost that the colony cannot do without.
import _ from 'lodash';
import { foesIn, gunOf } from '../../combat/fighters';
import { range, tileOf } from '../../grid/tile';
import { ticksToKill } from '../../rules/forecast';
import { log } from '../../runtime/log';
import { setting } from '../../runtime/settings';
import { ticksToStrike } from '../../threat/threat';
import { closestOfKind, threatsIn } from '../../threat/tracker';
import { sumBy } from '../../util/lists';
import { placeOf } from '../../world/place';
import { ownStructures, structureAt } from '../../world/structures';
import type { Colony } from '../colony';
import { battleOf, towersOf } from './battle';

const VITAL = [STRUCTURE_SPAWN, STRUCTURE_TOWER, STRUCTURE_STORAGE, STRUCTURE_TERMINAL];

/** It takes effect a tick after it is asked for, and the script may miss a tick or two. */
const WARNING_TICKS = 4;

/** The ticks that each enemy has left to act in, as far as they matter here. */
function lifeOf(colony: Colony, source: string): number {
  const { target } = battleOf(colony);
  if (target?.creep.id !== source) return WARNING_TICKS;
  return Math.min(WARNING_TICKS, ticksToKill(target, [towersOf(colony).map(gunOf), foesIn(colony.room)]));
}

/** If every enemy went for it now, with its worst weapon. */
function isFalling(structure: Structure, colony: Colony): boolean {
  const tile = tileOf(structure.pos);
  const threats = threatsIn(colony.name).filter(({ kind, hurts }) => kind !== 'nuke' && hurts.includes('structures'));
  const damage = sumBy(Object.entries(_.groupBy(threats, 'source')), ([source, weapons]) =>
    Math.max(
      ...weapons.map(threat => threat.damage[0] * Math.max(0, lifeOf(colony, source) - ticksToStrike(threat, tile))),
    ),
  );
  return damage >= structure.hits + (structureAt(colony.room, STRUCTURE_RAMPART, tile)?.hits ?? 0);
}

/** A claimer's touch rules safe mode out for 1,000 ticks, which matters if it has company that can break things. */
function isAboutToBeBlocked(colony: Colony): boolean {
  const controller = placeOf(colony.controller);
  const claimer = closestOfKind(controller, 'claim');
  if (!claimer || range(claimer.tile, controller.tile) > WARNING_TICKS) return false;
  const isPressed = threatsIn(colony.name).some(
    ({ kind, hurts, source }) =>
      kind !== 'nuke' && hurts.includes('structures') && source !== battleOf(colony).target?.creep.id,
  );
  return isPressed && ticksToStrike(claimer, controller.tile) < lifeOf(colony, claimer.source);
}

export function considerSafeMode(colony: Colony): void {
  const { name, room, controller } = colony;
  if (foesIn(room).length === 0 || controller.safeMode || !controller.safeModeAvailable || !setting('safeMode')) return;
  const falling = VITAL.find(type => ownStructures(room, type).some(structure => isFalling(structure, colony)));
  const cause = falling
    ? `a ${falling} was about to fall`
    : isAboutToBeBlocked(colony) && 'a claimer was about to rule it out';
  if (cause && controller.activateSafeMode() === OK) log(`${name}: safe mode is on, because ${cause}.`);
}
