import { sumBy } from '../util/lists';

/** How many of each part. Parts are laid out in the order of the keys, and the first are the first to be lost. */
export type Parts = Partial<Record<BodyPartConstant, number>>;

const entriesOf = (parts: Parts): [BodyPartConstant, number][] => Object.entries(parts) as [BodyPartConstant, number][];

export const costOf = (parts: Parts): number => sumBy(entriesOf(parts), ([type, count]) => BODYPART_COST[type] * count);

export const sizeOf = (parts: Parts): number => sumBy(entriesOf(parts), ([, count]) => count);

/** The parts that tire a creep even when it carries nothing. */
export const weightOf = (parts: Parts): number => sizeOf(parts) - (parts.move ?? 0) - (parts.carry ?? 0);

export const spawnTimeOf = (parts: Parts): number => sizeOf(parts) * CREEP_SPAWN_TIME;

/** Where MOVE comes first, as armour, half of it goes last, so that the creep can still limp away. */
export function bodyOf(parts: Parts): BodyPartConstant[] {
  const body = entriesOf(parts).flatMap(([type, count]) => new Array<BodyPartConstant>(count).fill(type));
  const kept = body[0] === MOVE ? body.splice(0, Math.ceil((parts.move ?? 0) / 2)) : [];
  return [...body, ...kept];
}

export function countParts(body: readonly { type: BodyPartConstant }[]): Required<Parts> {
  const parts = { work: 0, carry: 0, move: 0, attack: 0, ranged_attack: 0, heal: 0, claim: 0, tough: 0 };
  for (const { type } of body) parts[type]++;
  return parts;
}

/** The largest of `shape(1)` to `shape(limit)` that the energy pays for; `shape(1)` if it pays for none. Shapes only grow. */
export function largestBody(shape: (size: number) => Parts, energy: number, limit: number = MAX_CREEP_SIZE): Parts {
  const fits = (parts: Parts): boolean => costOf(parts) <= energy && sizeOf(parts) <= MAX_CREEP_SIZE;
  let size = 1;
  for (let step = 32; step >= 1; step /= 2) if (size + step <= limit && fits(shape(size + step))) size += step;
  return shape(size);
}

type Gene = { type: BodyPartConstant; boost?: string | number };

/** Runs of like parts, as in "2 tough XGHO2,4 move". */
export function packBody(body: readonly Gene[]): string {
  const runs: [count: number, part: string][] = [];
  for (const { type, boost } of body) {
    const part = boost ? `${type} ${boost}` : type;
    if (runs[runs.length - 1]?.[1] === part) runs[runs.length - 1][0]++;
    else runs.push([1, part]);
  }
  return runs.map(run => run.join(' ')).join();
}

export function unpackBody(text: string): Gene[] {
  return text.split(',').flatMap(run => {
    const [count, type, boost] = run.split(' ');
    return new Array<Gene>(Number(count)).fill({ type: type as BodyPartConstant, boost });
  });
}

export const workerBody = (size: number): Parts => ({ work: size, carry: size, move: size });
