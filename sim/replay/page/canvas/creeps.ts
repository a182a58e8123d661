// A creep, as in the game: its parts are arcs of a ring, with MOVE at the back, round its owner's colour and its cargo.
import type { ReplayObject } from '../../replay';
import { readAmounts } from '../../words';
import { at, box, COLOURS, disc, type Pen, ring } from './pen';
import { sprite } from './sprites';
import { energyShare, fullShare } from './structures';

export const PART_COLOURS: Record<string, string | undefined> = {
  work: COLOURS.energy,
  attack: '#f93842',
  ranged_attack: '#5d80b2',
  heal: COLOURS.heal,
  claim: COLOURS.claim,
  move: '#a9b7c6',
  carry: '#777777',
  tough: '#ffffff',
};

const NPCS = ['Invader', 'Source Keeper', 'Screeps'];

/** A small body is drawn as if this many parts filled the ring, so that it can be seen. */
const LEAST_PARTS = 16;

/** Where each side's arcs begin, in turns from the top. */
const MIDDLES = { front: 0, back: 0.5 };

function drawArc(pen: Pen, colour: string, isBoosted: boolean, turns: [from: number, to: number]): void {
  ring(pen, 0.39, 0.17, colour, turns);
  if (isBoosted) ring(pen, 0.57, 0.07, colour, turns);
}

function drawBody(pen: Pen, body: string | undefined): void {
  const parts = readAmounts(body);
  const total = Math.max(
    LEAST_PARTS,
    parts.reduce((sum, [, amount]) => sum + amount, 0),
  );
  const taken = { front: 0, back: 0 };
  for (const [part, amount] of parts) {
    const [type, boost] = part.split(' ');
    const colour = PART_COLOURS[type] ?? COLOURS.grey;
    const side = type === 'move' ? 'back' : 'front';
    const middle = MIDDLES[side];
    const from = taken[side];
    const to = from + amount / total / 2;
    taken[side] = to;
    drawArc(pen, colour, !!boost, [middle + from, middle + to]);
    drawArc(pen, colour, !!boost, [middle - to, middle - from]);
  }
}

export function drawCreep(pen: Pen, creep: ReplayObject, colour: string): void {
  const { type, owner = '', body, hits = 0, hitsMax = 0 } = creep;
  if (type === 'powerCreep') sprite(pen, 'operatorLvl0', 1.6);
  else {
    disc(pen, 0.5, '#151515');
    drawBody(pen, body);
  }
  if (NPCS.includes(owner)) sprite(pen, 'creepNpc', 0.8);
  else disc(pen, 0.26, colour);
  disc(pen, 0.2 * Math.sqrt(fullShare(creep)), COLOURS.goods);
  disc(pen, 0.2 * Math.sqrt(energyShare(creep)), COLOURS.energy);
  if (hits < hitsMax)
    at(pen, { x: 0, y: -0.7 }, () => {
      box(pen, 1, 0.14, COLOURS.hostile);
      pen.translate((hits / hitsMax - 1) / 2, 0);
      box(pen, hits / hitsMax, 0.14, COLOURS.heal);
    });
}
