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

/** `visuals` are the overlays of the scene's own room. */
export function drawWorld(pen: Pen, camera: Camera, scene: Scene, visuals: readonly unknown[]): void {
  const { canvas } = pen;
  const { isMap, transform } = camera;
  const { k, x, y } = transform;
  // To set the size clears the canvas too.
  [canvas.width, canvas.height] = [canvas.clientWidth, canvas.clientHeight].map(size =>
    Math.round(size * devicePixelRatio),
  );
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.transform(k, 0, 0, k, x, y);
  pen.imageSmoothingEnabled = !isMap;
  for (const [room, recorded] of Object.entries(scene.replay.rooms)) {
    if (!recorded || !camera.isInSight(room)) continue;
    at(pen, originOf(room), () => {
      (isMap ? drawThumbnail : drawTerrain)(pen, recorded.terrain);
      if (!isMap)
        drawObjects(
          pen,
          (scene.byRoom.get(room) ?? []).map(([, object]) => object),
          scene.replay.players,
        );
      pen.fillStyle = SHADE;
      if (scene.tick < recorded.firstTick || (!isMap && room !== scene.room))
        pen.fillRect(-0.5, -0.5, ROOM_SIZE, ROOM_SIZE);
      if (isMap) drawMapRoom(pen, scene, room, k);
    });
  }
  if (isMap) return;
  at(pen, originOf(scene.room), () => drawVisuals(pen, visuals));
  drawMarks(pen, scene, k);
}
