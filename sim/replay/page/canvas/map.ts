// A room as the map shows it: a dot for each object, a frame for its holder, and its facts.
import { ROOM_SIZE } from '../../../geometry/terrain';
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

export function drawMapRoom(pen: Pen, scene: Scene, room: string, zoom: number): void {
  const { players } = scene.replay;
  for (const [, object] of scene.byRoom.get(room) ?? []) {
    const { x, y } = positionOf(object.tile);
    const size = isCreep(object) || object.type === 'source' ? 1.5 : 1;
    pen.fillStyle = object.owner ? ownerColour(object.owner, players) : (UNOWNED[object.type] ?? '#888888');
    pen.fillRect(x - size / 2, y - size / 2, size, size);
  }
  const { owner, reserver } = controllerIn(scene, room) ?? {};
  if (owner ?? reserver) frame(pen, 1, ownerColour(owner ?? reserver, players), owner ? [] : [4, 2]);
  for (const span of scene.spans.filter(each => each.room === room))
    if (span.kind === 'fight') frame(pen, 4, COLOURS.hostile);
    else frame(pen, 2.5, COLOURS.energy, [1, 2]);
  const size = Math.min(TEXT_PIXELS / zoom, ROOM_SIZE / 5);
  [room, ...(zoom * ROOM_SIZE >= LEAST_PIXELS_FOR_FACTS ? factsOf(scene, room) : [])].forEach((text, row) =>
    label(
      pen,
      text,
      { x: ROOM_SIZE / 2, y: 4 + (row + 1) * size * 1.2 },
      size,
      row === 0 && room === scene.room ? MARKED : '#ffffff',
    ),
  );
}
