// Creeps' bodies: what they cost, and how large one can or must be.

/** How many of each part. Parts are laid out in the order of the keys, and the first are the first to be lost. */
export type Parts = Partial<Record<BodyPartConstant, number>>;

export const PART_HITS = 100;

const entriesOf = (parts: Parts): [BodyPartConstant, number][] => Object.entries(parts) as [BodyPartConstant, number][];

export function costOf(parts: Parts): number {
  let cost = 0;
  for (const type in parts) cost += BODYPART_COST[type as BodyPartConstant] * (parts[type as BodyPartConstant] ?? 0);
  return cost;
}

export function sizeOf(parts: Parts): number {
  let size = 0;
  for (const type in parts) size += parts[type as BodyPartConstant] ?? 0;
  return size;
}

/** The parts that tire a creep even when it carries nothing. */
export const weightOf = (parts: Parts): number => sizeOf(parts) - (parts.move ?? 0) - (parts.carry ?? 0);

export const spawnTimeOf = (parts: Parts): number => sizeOf(parts) * CREEP_SPAWN_TIME;

/** Where MOVE comes first, as armour, half of it goes last, so that the creep can still limp away. */
export function bodyOf(parts: Parts): BodyPartConstant[] {
  const body = entriesOf(parts).flatMap(([type, count]) => new Array<BodyPartConstant>(count).fill(type));
  if (body[0] !== MOVE) return body;
  const movedToEnd = body.splice(0, Math.ceil((parts.move ?? 0) / 2));
  return [...body, ...movedToEnd];
}

export function countParts(body: readonly { type: BodyPartConstant }[]): Required<Parts> {
  const parts = { work: 0, carry: 0, move: 0, attack: 0, ranged_attack: 0, heal: 0, claim: 0, tough: 0 };
  for (const { type } of body) parts[type]++;
  return parts;
}

/** The largest size, up to `limit`, at which the energy pays for the shape; 0 if there is none. Shapes only grow. */
export function largestSize(shape: (size: number) => Parts, energy: number, limit: number = MAX_CREEP_SIZE): number {
  const fits = (parts: Parts): boolean => costOf(parts) <= energy && sizeOf(parts) <= MAX_CREEP_SIZE;
  let size = 0;
  // A binary search, from the largest power of two that a body's 50 parts hold.
  for (let step = 32; step >= 1; step /= 2) {
    const larger = size + step;
    if (larger <= limit && fits(shape(larger))) size = larger;
  }
  return size;
}

/** The largest of `shape(1)` to `shape(limit)` that the energy pays for, or else `shape(1)`. */
export const largestBody = (shape: (size: number) => Parts, energy: number, limit?: number): Parts =>
  shape(Math.max(1, largestSize(shape, energy, limit)));

type PackedPart = { type: BodyPartConstant; boost?: string | number };

function nameOf({ type, boost }: PackedPart): string {
  if (!boost) return type;
  return `${type} ${boost}`;
}

/** Runs of like parts, as in "2 tough XGHO2,4 move". */
export function packBody(body: readonly PackedPart[]): string {
  const runs: { count: number; name: string }[] = [];
  for (const name of body.map(nameOf)) {
    const lastRun = runs[runs.length - 1];
    if (lastRun?.name === name) lastRun.count++;
    else runs.push({ count: 1, name });
  }
  return runs.map(({ count, name }) => `${count} ${name}`).join();
}

export function unpackBody(text: string): PackedPart[] {
  return text.split(',').flatMap(run => {
    const [count, type, boost] = run.split(' ');
    return new Array<PackedPart>(Number(count)).fill({ type: type as BodyPartConstant, boost });
  });
}

export const workerBody = (size: number): Parts => ({ work: size, carry: size, move: size });
