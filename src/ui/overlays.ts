import { TILE_COUNT, xOf, yOf } from '../grid/tile';
import { setting } from '../runtime/settings';
import { regionsOf, transformOf } from '../world/analysis';

/** Regions are drawn where a 5×5 square fits. */
const REGION_DEPTH = 3;

/** Hues this far apart never fall close to each other. */
const GOLDEN_ANGLE = 137.5;

export const OVERLAYS: Record<string, (room: Room) => void> = {
  transform({ name, visual }) {
    const depth = transformOf(name);
    for (let tile = 0; tile < TILE_COUNT; tile++)
      if (depth[tile] > 0) visual.text(String(depth[tile]), xOf(tile), yOf(tile) + 0.2, { font: 0.5 });
  },
  regions({ name, visual }) {
    regionsOf(name, REGION_DEPTH).forEach((region, i) => {
      const style = { fill: `hsl(${i * GOLDEN_ANGLE}, 70%, 50%)`, opacity: 0.3 };
      for (const tile of region) visual.rect(xOf(tile) - 0.5, yOf(tile) - 0.5, 1, 1, style);
    });
  },
};

export function drawOverlays(room: Room): void {
  for (const name of setting('overlays')) if (Object.keys(OVERLAYS).includes(name)) OVERLAYS[name](room);
}
