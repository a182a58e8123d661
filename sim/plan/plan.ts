import './constants';
import path from 'node:path';
import { refuseOverlays } from '../../src/ui/overlays';
import { type Input, siteFrom } from './input';
import { writePicture } from './picture';
import { lotOf } from './site';
import { figureRows, survey } from './survey';

export interface PlanOptions extends Input {
  show: string;
  out?: string;
}

export async function plan(room: string | undefined, { show, out, ...input }: PlanOptions): Promise<void> {
  const overlays = show.split(/[\s,]+/).filter(Boolean);
  const refusal = refuseOverlays(overlays);
  if (refusal) throw new Error(refusal);

  const site = await siteFrom(room, input);
  const result = survey(site.name, lotOf(site));
  if (!result) throw new Error(`${site.name} has no ground for a base from which its controller can be reached.`);
  // The name may come from a file, and must not lead out of the folder.
  const file = out ?? path.join('plans', `${site.name.replace(/[^\w-]/g, '_')}.svg`);
  await writePicture(file, result, overlays);
  const rows = [...figureRows(result), ['Picture', file]];
  console.log(rows.map(([label, value]) => label.padEnd(24) + value).join('\n'));
}
