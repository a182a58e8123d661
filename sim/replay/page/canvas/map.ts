// A room as the map shows it: a dot for each object, a frame for its holder, and its facts.
import { ROOM_SIZE } from '../../../geometry/terrain';
import type { ReplayObject } from '../../replay';
import { isCreep, positionOf } from '../../words';
import { controllerIn, factsOf, type Scene } from '../data/scene';
import { COLOURS, label, ownerColour, type Pen } from './pen';

const UNOWNED: Record<string, string | undefined> = {
  source: COLOURS.energy,
  road: '#4a4a4a',
  constructedWall: '#000000',
};

/** The name of the room that the panels are about. */
const MARKED = '#7cc4ff';

const TEXT_PIXELS = 12;

/** With fewer pixels for a room, its name alone fits. */
const LEAST_PIXELS_FOR_FACTS = 110;

function frame(pen: Pen, inset: number, colour: string, dashes: number[] = []): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth: 1 });
  pen.setLineDash(dashes);
  pen.strokeRect(inset - 0.5, inset - 0.5, ROOM_SIZE - 2 * inset, ROOM_SIZE - 2 * inset);
}

function colourOf({ type, owner }: ReplayObject, players: readonly string[]): string {
  if (owner) return ownerColour(owner, players);
  return UNOWNED[type] ?? '#888888';
}

function drawDots(pen: Pen, scene: Scene, room: string): void {
  for (const [, object] of scene.byRoom.get(room) ?? []) {
    const { x, y } = positionOf(object.tile);
    const isLarge = isCreep(object) || object.type === 'source';
    const size = isLarge ? 1.5 : 1;
    pen.fillStyle = colourOf(object, scene.replay.players);
    pen.fillRect(x - size / 2, y - size / 2, size, size);
  }
}

function drawFrames(pen: Pen, scene: Scene, room: string): void {
  const { players } = scene.replay;
  const { owner, reserver } = controllerIn(scene, room) ?? {};
  if (owner) frame(pen, 1, ownerColour(owner, players));
  else if (reserver) frame(pen, 1, ownerColour(reserver, players), [4, 2]);
  for (const span of scene.spans.filter(each => each.room === room)) {
    if (span.kind === 'remote') frame(pen, 2.5, COLOURS.energy, [1, 2]);
    else frame(pen, 4, COLOURS.hostile);
  }
}

function drawFacts(pen: Pen, scene: Scene, room: string, zoom: number): void {
  const size = Math.min(TEXT_PIXELS / zoom, ROOM_SIZE / 5);
  const write = (text: string, row: number, colour: string): void =>
    label(pen, text, { x: ROOM_SIZE / 2, y: 4 + row * size * 1.2 }, size, colour);
  write(room, 1, room === scene.room ? MARKED : '#ffffff');
  if (zoom * ROOM_SIZE < LEAST_PIXELS_FOR_FACTS) return;
  factsOf(scene, room).forEach((fact, index) => write(fact, index + 2, '#ffffff'));
}

export function drawMapRoom(pen: Pen, scene: Scene, room: string, zoom: number): void {
  drawDots(pen, scene, room);
  drawFrames(pen, scene, room);
  drawFacts(pen, scene, room, zoom);
}
