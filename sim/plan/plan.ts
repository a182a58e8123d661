import '../util/game-constants';
import path from 'node:path';
import { refuseOverlays } from '../../src/ui/visuals/overlays';
import { planWithBestSpawn } from './best-spawn';
import { type Input, roomFromInput } from './input';
import { writePicture } from './picture';
import { figureRows, planFor } from './score';

export interface PlanOptions extends Input {
  show: string;
  out?: string;
  bestSpawn?: boolean;
}

export async function plan(room: string | undefined, { show, out, bestSpawn, ...input }: PlanOptions): Promise<void> {
  const overlays = show.split(/[\s,]+/).filter(Boolean);
  const refusal = refuseOverlays(overlays);
  if (refusal) throw new Error(refusal);

  const roomData = await roomFromInput(room, input);
  const planRoom = bestSpawn ? planWithBestSpawn : planFor;
  const result = planRoom(roomData);
  if (!result) throw new Error(`${roomData.name} has no ground for a base from which its controller can be reached.`);
  // The name may come from a file, and must not lead out of the folder.
  const file = out ?? path.join('plans', `${roomData.name.replace(/[^\w-]/g, '_')}.svg`);
  await writePicture(file, result, overlays);
  const rows = [...figureRows(result), ['Picture', file]];
  console.log(rows.map(([label, value]) => label.padEnd(24) + value).join('\n'));
}
