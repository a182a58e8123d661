// Everything but creeps, roads and ramparts, in the game's shapes. Each is drawn round the origin.
import type { ReplayObject } from '../../replay';
import { amountIn, readAmounts } from '../../words';
import { at, box, COLOURS, disc, type Pen, ring } from './pen';
import { sprite } from './sprites';

/** `colour` is the owner's. */
type Shape = (pen: Pen, object: ReplayObject, colour: string) => void;

const MINERALS: Record<string, string | undefined> = {
  U: '#50d7f9',
  L: '#00f4a2',
  K: '#a071ff',
  Z: '#fdd388',
  X: '#ff7b7b',
  energy: COLOURS.energy,
  power: COLOURS.power,
};

/** A compound has the colour of its base mineral, as in the game. */
function resourceColour(resource = ''): string {
  const base = /^X?([ULKZ])[HO]/.exec(resource)?.[1] ?? resource;
  return MINERALS[base] ?? '#cccccc';
}

/** The game has an image for each of an extension's three sizes. */
function extensionSize({ capacity }: ReplayObject): 50 | 100 | 200 {
  if (capacity === 100 || capacity === 200) return capacity;
  return 50;
}

const shareOf = (amount: number, { capacity = Infinity }: ReplayObject): number => Math.min(1, amount / capacity);

export const energyShare = (object: ReplayObject): number => shareOf(amountIn(object.contents, 'energy'), object);

export const fullShare = (object: ReplayObject): number =>
  shareOf(
    readAmounts(object.contents).reduce((sum, [, amount]) => sum + amount, 0),
    object,
  );

/** Energy lies at the bottom, and all else on top of it. */
function fillBox(pen: Pen, object: ReplayObject, width: number, height: number): void {
  box(pen, width, height, COLOURS.goods, fullShare(object));
  box(pen, width, height, COLOURS.energy, energyShare(object));
}

const spawnIn =
  (rim: string): Shape =>
  (pen, object, colour) => {
    disc(pen, 0.7, rim);
    disc(pen, 0.59, COLOURS.dark);
    ring(pen, 0.44, 0.1, colour);
    disc(pen, 0.38 * energyShare(object), COLOURS.energy);
    if (object.spawning) ring(pen, 0.8, 0.08, COLOURS.energy);
  };

export const SHAPES: Record<string, Shape | undefined> = {
  spawn: spawnIn('#cccccc'),
  extension(pen, object, colour) {
    const capacity = extensionSize(object);
    const radius = { 50: 0.24, 100: 0.29, 200: 0.34 }[capacity];
    sprite(pen, `extensionBorder${capacity}`, 1, colour);
    disc(pen, radius, COLOURS.grey);
    disc(pen, radius * energyShare(object), COLOURS.energy);
  },
  tower(pen, object, colour) {
    sprite(pen, 'towerBase', 2, colour);
    pen.rotate(Math.PI);
    at(pen, { x: 0, y: 0.28 }, () => sprite(pen, 'towerRotatable', 1.15));
    box(pen, 0.7, 0.5, COLOURS.energy, energyShare(object));
  },
  container(pen, object) {
    box(pen, 0.62, 0.76, COLOURS.dark);
    box(pen, 0.44, 0.58, COLOURS.grey);
    fillBox(pen, object, 0.44, 0.58);
  },
  storage(pen, object, colour) {
    sprite(pen, 'storageBorder', 1.7, colour);
    sprite(pen, 'storage', 1.7);
    fillBox(pen, object, 0.96, 1.15);
  },
  link(pen, object, colour) {
    sprite(pen, 'linkBorder', 1, colour);
    sprite(pen, 'link', 1);
    if (!object.contents) return;
    pen.scale(energyShare(object), energyShare(object));
    sprite(pen, 'linkEnergy', 0.55);
  },
  terminal(pen, object, colour) {
    sprite(pen, 'terminalBorder', 2, colour);
    sprite(pen, 'terminalArrows', 2);
    sprite(pen, 'terminal', 2);
    const side = (share: number): [number, number] => [0.76 * Math.sqrt(share), 0.76 * Math.sqrt(share)];
    box(pen, ...side(fullShare(object)), COLOURS.goods);
    box(pen, ...side(energyShare(object)), COLOURS.energy);
  },
  lab(pen, object, colour) {
    const [mineral] = readAmounts(object.contents).find(([resource]) => resource !== 'energy') ?? [];
    sprite(pen, 'lab', 2, colour);
    if (mineral) disc(pen, 0.34, resourceColour(mineral), -0.03);
    else disc(pen, 0.34, COLOURS.grey, -0.03);
    at(pen, { x: 0, y: 0.42 }, () => box(pen, 0.7 * energyShare(object), 0.1, COLOURS.energy));
  },
  factory(pen, object, colour) {
    sprite(pen, 'factoryBorder', 1.4, colour);
    sprite(pen, 'factory', 1.4);
    sprite(pen, 'factoryLvl0', 1.4);
    box(pen, 0.46, 0.46, COLOURS.grey);
    fillBox(pen, object, 0.46, 0.46);
  },
  powerSpawn: spawnIn(COLOURS.power),
  nuker(pen, object, colour) {
    pen.translate(0, -0.3);
    sprite(pen, 'nukerBorder', 2.6, colour);
    sprite(pen, 'nuker', 2.6);
    disc(pen, 0.22 * energyShare(object), COLOURS.energy, 0.15);
  },
  observer(pen, _object, colour) {
    disc(pen, 0.45, COLOURS.dark);
    ring(pen, 0.45, 0.06, colour);
    disc(pen, 0.2, colour, -0.2);
  },
  extractor: (pen, _object, colour) => sprite(pen, 'extractor', 2, colour),
  constructedWall(pen) {
    box(pen, 1, 1, '#0b0b0b');
    sprite(pen, 'constructedWall', 1);
  },
  controller(pen, { level = 0, owner, reserver }, colour) {
    sprite(pen, 'controller', 2.2, COLOURS.grey);
    sprite(pen, 'controller', 2, '#0b0b0b');
    for (let wedge = 0; wedge < level; wedge++) {
      at(pen, { x: 0, y: 0 }, () => {
        pen.rotate((wedge * Math.PI) / 4);
        at(pen, { x: 0, y: -0.45 }, () => sprite(pen, 'controllerLevel', 0.9));
      });
    }
    disc(pen, 0.42, COLOURS.dark);
    if (reserver) ring(pen, 0.3, 0.1, colour);
    else disc(pen, 0.35, owner ? colour : COLOURS.grey);
  },
  source(pen, object) {
    box(pen, 0.84, 0.84, COLOURS.dark);
    const side = 0.15 + 0.5 * energyShare(object);
    box(pen, side, side, object.contents ? COLOURS.energy : COLOURS.grey);
  },
  mineral(pen, { subtype }) {
    disc(pen, 0.5, COLOURS.dark);
    ring(pen, 0.5, 0.1, resourceColour(subtype));
    disc(pen, 0.25, resourceColour(subtype));
  },
  energy: (pen, { subtype, contents = '0' }) =>
    disc(pen, Math.min(0.42, 0.12 + Math.sqrt(parseInt(contents)) / 120), resourceColour(subtype)),
  constructionSite(pen, { progress = 0, progressTotal = 1 }, colour) {
    ring(pen, 0.25, 0.07, colour);
    ring(pen, 0.1, 0.2, colour, [0, progress / progressTotal]);
  },
  tombstone(pen, _object, colour) {
    sprite(pen, 'tombstoneBorder', 0.9, colour);
    sprite(pen, 'tombstone', 0.9);
  },
  ruin: pen => sprite(pen, 'ruin', 1),
  keeperLair(pen) {
    disc(pen, 0.6, '#000000');
    ring(pen, 0.35, 0.2, '#780207');
  },
  invaderCore: pen => sprite(pen, 'invaderCore', 2),
  powerBank(pen) {
    sprite(pen, 'powerBank', 1.6);
    disc(pen, 0.35, COLOURS.power);
  },
  deposit: pen => sprite(pen, 'depositMetal', 1.6),
  portal(pen) {
    disc(pen, 0.45, '#111133');
    ring(pen, 0.3, 0.12, '#61c0ed');
  },
  nuke: pen => sprite(pen, 'nuke', 3),
};
