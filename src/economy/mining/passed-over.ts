// Why a colony does not work a source that is in its reach.
import type { Colony } from '../../colony/colony';
import { type Appraised, appraiseSources, isTooPoor, REMOTE_DEPTH } from '../../rules/remotes';
import { setting } from '../../runtime/settings/settings';
import { isSated } from '../../stock/budget';
import { intelOf, isAvoided } from '../../world/intel/intel';
import { roomsApart } from '../../world/intel/world-map';
import { describePlace } from '../../world/place';
import { meansOf, minesIn } from './choice';
import { burdened } from './contest';
import type { Mine } from './mine';
import { chosenMines, miningPlanOf } from './mines';
import { objectionToMining } from './territory';

type Verdict = [source: string, reason: string];

/** Why none of the room's sources is looked at. */
function objectionTo(room: string, colony: Colony): string | undefined {
  if (isAvoided(room)) return 'it is being avoided';
  if (room === colony.name) return undefined;
  const objection = objectionToMining(colony, room);
  if (objection) return objection;
  if (isSated(colony)) return 'the storage is full';
  return undefined;
}

/** The room's sources that a safe path leads to, as the choice of mines has seen them. */
function candidatesIn(room: string, colony: Colony): Appraised<Mine>[] {
  const mines = minesIn(room, colony, [...miningPlanOf(colony).around.keys()]);
  if (room === colony.name) return appraiseSources(mines, meansOf(colony));
  return appraiseSources(burdened(colony, mines, mines), meansOf(colony));
}

function reasonAgainst(mine: Appraised<Mine> | undefined): string {
  if (!mine) return 'no safe path leads there';
  const { source, account, merit } = mine;
  const net = `it would net ${account.net.toFixed(1)} a tick`;
  if (isTooPoor(mine) && source.burden) return `${net}, which is too little, because hostiles contest it`;
  if (isTooPoor(mine)) return `${net}, which is too little`;
  if (merit <= 0) return `${net}, which does not pay for its ${account.cpu.toFixed(2)} CPU`;
  return `${net}, but the spawns have no time for its ${Math.round(account.parts)} parts`;
}

/** For the sources of one room; or for the room, if it has not been seen. */
function passedOverIn(room: string, colony: Colony): Verdict[] {
  const objection = objectionTo(room, colony);
  const sources = intelOf(room)?.sources;
  if (!sources) {
    if (objection) return [[room, objection]];
    return [];
  }
  const isChosen = (tile: number): boolean =>
    chosenMines(colony).some(mine => mine.room === room && mine.tile === tile);
  const unchosen = sources.filter(tile => !isChosen(tile));
  if (objection) return unchosen.map(tile => [describePlace({ room, tile }), objection]);
  const candidates = candidatesIn(room, colony);
  return unchosen.map(tile => {
    const mine = candidates.find(({ source }) => source.tile === tile);
    return [describePlace({ room, tile }), reasonAgainst(mine)];
  });
}

export function passedOver(colony: Colony): Verdict[] {
  const { name } = colony;
  const avoided = setting('avoided').filter(room => isAvoided(room) && roomsApart(room, name) <= REMOTE_DEPTH);
  const verdicts = [name, ...miningPlanOf(colony).around.keys(), ...avoided].flatMap(room =>
    passedOverIn(room, colony),
  );
  if (!setting('remotes', name)) verdicts.push(['Other rooms', 'remotes is off']);
  return verdicts;
}
