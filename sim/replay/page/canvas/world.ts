// Draws all rooms that are in the camera's sight.
import { ROOM_SIZE } from '../../../geometry/terrain';
import type { Scene } from '../data/scene';
import type { Camera } from './camera';
import { drawMapRoom } from './map';
import { drawMarks } from './marks';
import { at, originOf, type Pen } from './pen';
import { drawObjects } from './room';
import { drawTerrain, drawThumbnail } from './terrain';
import { drawVisuals } from './visuals';

/** Over the rooms beside the chosen one, and over one that has not been visited yet. */
const SHADE = '#00000066';

function shade(pen: Pen): void {
  pen.fillStyle = SHADE;
  pen.fillRect(-0.5, -0.5, ROOM_SIZE, ROOM_SIZE);
}

function drawRoom(pen: Pen, camera: Camera, scene: Scene, room: string): void {
  const { terrain, firstTick } = scene.replay.rooms[room]!;
  const isVisited = scene.tick >= firstTick;
  if (camera.isMap) {
    drawThumbnail(pen, terrain);
    if (!isVisited) shade(pen);
    drawMapRoom(pen, scene, room, camera.transform.k);
    return;
  }
  drawTerrain(pen, terrain);
  const objects = (scene.byRoom.get(room) ?? []).map(([, object]) => object);
  drawObjects(pen, objects, scene.replay.players);
  if (!isVisited || room !== scene.room) shade(pen);
}

/** `visuals` are the overlays of the scene's own room. */
export function drawWorld(pen: Pen, camera: Camera, scene: Scene, visuals: readonly unknown[]): void {
  const { canvas } = pen;
  const { isMap, transform } = camera;
  const { k, x, y } = transform;
  // To set the size clears the canvas too.
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.transform(k, 0, 0, k, x, y);
  pen.imageSmoothingEnabled = !isMap;
  for (const room of Object.keys(scene.replay.rooms)) {
    if (camera.isInSight(room)) at(pen, originOf(room), () => drawRoom(pen, camera, scene, room));
  }
  if (!isMap) at(pen, originOf(scene.room), () => drawVisuals(pen, visuals));
  drawMarks(pen, scene, camera);
}
