// Why a colony does not work a source that is in its reach.
import type { Colony } from '../../colony/colony';
import { accountFor, pays, REMOTE_DEPTH } from '../../rules/remotes';
import { setting } from '../../runtime/settings/settings';
import { isSated } from '../../stock/budget';
import { roomsApart } from '../../world/ground/world-map';
import { intelOf, isAvoided } from '../../world/intel/intel';
import { describePlace } from '../../world/place';
import { burdened } from './contest';
import { objectionToMining } from './territory';
import { chosenMines, meansOf, minesIn, miningPlanOf } from './mines';

type Verdict = [source: string, reason: string];

/** For the sources of one room; or for the room, if it has not been seen. */
function passedOverIn(room: string, colony: Colony): Verdict[] {
  const { around, isPaved } = miningPlanOf(colony);
  const chosen = chosenMines(colony);
  const isHome = room === colony.name;
  const objection = isAvoided(room) ? 'it is being avoided' : !isHome && objectionToMining(colony, room);
  const reason = objection || (!isHome && isSated(colony) && 'the storage is full');
  const sources = intelOf(room)?.sources;
  if (!sources) return reason ? [[room, reason]] : [];
  const routed = reason ? [] : minesIn(room, colony, [...around.keys()]);
  const mines = isHome ? routed : burdened(colony, routed, routed, chosen);

  function reasonFor(tile: number): string {
    const mine = mines.find(each => each.tile === tile);
    if (!mine) return reason || 'no safe path leads there';
    const account = accountFor(mine, meansOf(colony, isPaved));
    const net = `it would net ${account.net.toFixed(1)} a tick`;
    return pays(mine, account)
      ? `${net}, but the spawns have no time for its ${Math.round(account.parts)} parts`
      : `${net}, which is too little${mine.burden ? ', because hostiles contest it' : ''}`;
  }
  return sources
    .filter(tile => chosen.every(mine => mine.room !== room || mine.tile !== tile))
    .map(tile => [describePlace({ room, tile }), reasonFor(tile)]);
}

export function passedOver(colony: Colony): Verdict[] {
  const { name } = colony;
  const avoided = setting('avoided').filter(room => isAvoided(room) && roomsApart(room, name) <= REMOTE_DEPTH);
  const verdicts = [name, ...miningPlanOf(colony).around.keys(), ...avoided].flatMap(room =>
    passedOverIn(room, colony),
  );
  return setting('remotes', name) ? verdicts : [...verdicts, ['Other rooms', 'remotes is off']];
}
