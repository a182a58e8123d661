import '../util/game-constants';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { leftOutOf } from '../../src/planner/layout/wishes';
import { layoutJsonOf } from '../../src/rules/layout-json';
import { refuseOverlays } from '../../src/ui/visuals/overlays';
import { checkWritable } from '../util/files';
import { planWithBestSpawn } from './best-spawn';
import { readRooms } from './files';
import { type Input, roomFromInput } from './input';
import { writePicture } from './picture';
import { isNatural, type RoomData } from './room-data';
import { figureRows, planFor, type ScoredPlan } from './score';

export interface PlanOptions extends Input {
  show: string;
  out?: string;
  /** True for the usual file. */
  json?: string | true;
  bestSpawn?: boolean;
}

/** These describe one room, or name one file. */
const FOR_ONE_ROOM = ['objects', 'layout', 'source', 'controller', 'mineral', 'spawn', 'out', 'json'] as const;

const overlaysIn = ({ show }: PlanOptions): string[] => show.split(/[\s,]+/).filter(Boolean);

/** The name may come from a file, and must not lead out of the folder. */
const usualFile = ({ name }: RoomData, extension: string): string =>
  path.join('plans', `${name.replace(/[^\w-]/g, '_')}.${extension}`);

/** A line for each type, so that the file is easy to edit. */
async function writeLayout(file: string, { name, plan }: ScoredPlan, mayReplace: boolean): Promise<void> {
  const text = JSON.stringify(layoutJsonOf(plan.placements, name)).replace(/"\w+":\{"pos"/g, '\n  $&');
  checkWritable(file, 'The layout');
  await writeFile(file, `${text}\n`, { flag: mayReplace ? 'w' : 'wx' }).catch(({ code }: NodeJS.ErrnoException) => {
    if (code === 'EEXIST') throw new Error(`${file} is there, and may have your edits. To replace it: --json ${file}`);
    throw new Error(`The layout cannot be written to ${file} (${code}).`);
  });
}

/** Returns whether a base fits. */
async function planRoom(roomData: RoomData, options: PlanOptions): Promise<boolean> {
  const { bestSpawn, out = usualFile(roomData, 'svg'), json } = options;
  const result = (bestSpawn ? planWithBestSpawn : planFor)(roomData);
  if (!result) return false;
  await writePicture(out, result, overlaysIn(options));
  const rows = [
    ...figureRows(result),
    ...leftOutOf(result.input, result.plan).map(text => ['Left out', text]),
    ['Picture', out],
  ];
  if (json !== undefined) {
    const file = json === true ? usualFile(roomData, 'json') : json;
    await writeLayout(file, result, json !== true);
    rows.push(['Layout', file]);
  }
  console.log(rows.map(([label, value]) => label.padEnd(24) + value).join('\n'));
  return true;
}

const noGround = ({ name }: RoomData): string =>
  `${name} has no ground for a base from which its controller can be reached.`;

async function planAll(file: string, options: PlanOptions): Promise<void> {
  const flag = FOR_ONE_ROOM.find(name => options[name] !== undefined && options[name] !== true);
  if (flag) throw new Error(`--${flag} is for one room. Name it, as in "W1N1 --rooms ${file}".`);
  for (const roomData of await readRooms(file)) {
    const { name, objects } = roomData;
    const lack = ['controller', 'source'].find(type => !objects.some(object => object.type === type));
    console.log(`\n${name}`);
    const kept = { ...roomData, objects: options.fresh ? objects.filter(isNatural) : objects };
    if (lack) console.log(`It has no ${lack}, and is not planned.`);
    else if (!(await planRoom(kept, options))) console.log(noGround(roomData));
  }
}

export async function plan(room: string | undefined, options: PlanOptions): Promise<void> {
  const refusal = refuseOverlays(overlaysIn(options));
  if (refusal) throw new Error(refusal);
  if (room === undefined && options.rooms !== undefined) return planAll(options.rooms, options);
  const roomData = await roomFromInput(room, options);
  if (!(await planRoom(roomData, options))) throw new Error(noGround(roomData));
}
