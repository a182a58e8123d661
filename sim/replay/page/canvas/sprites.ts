// The game's own images, from @screeps/renderer-metadata (ISC).
import constructedWall from '@screeps/renderer-metadata/images/constructedWall.svg';
import controller from '@screeps/renderer-metadata/images/controller.svg';
import controllerLevel from '@screeps/renderer-metadata/images/controller-level.svg';
import creepNpc from '@screeps/renderer-metadata/images/creep-npc.svg';
import depositMetal from '@screeps/renderer-metadata/images/deposit-metal.svg';
import extensionBorder50 from '@screeps/renderer-metadata/images/extension-border50.svg';
import extensionBorder100 from '@screeps/renderer-metadata/images/extension-border100.svg';
import extensionBorder200 from '@screeps/renderer-metadata/images/extension-border200.svg';
import extractor from '@screeps/renderer-metadata/images/extractor.svg';
import factory from '@screeps/renderer-metadata/images/factory.svg';
import factoryBorder from '@screeps/renderer-metadata/images/factory-border.svg';
import factoryLvl0 from '@screeps/renderer-metadata/images/factory-lvl0.svg';
import invaderCore from '@screeps/renderer-metadata/images/invaderCore.svg';
import lab from '@screeps/renderer-metadata/images/lab.svg';
import link from '@screeps/renderer-metadata/images/link.svg';
import linkBorder from '@screeps/renderer-metadata/images/link-border.svg';
import linkEnergy from '@screeps/renderer-metadata/images/link-energy.svg';
import nuke from '@screeps/renderer-metadata/images/nuke.svg';
import nuker from '@screeps/renderer-metadata/images/nuker.svg';
import nukerBorder from '@screeps/renderer-metadata/images/nuker-border.svg';
import operatorLvl0 from '@screeps/renderer-metadata/images/operator-lvl0.svg';
import powerBank from '@screeps/renderer-metadata/images/powerBank.svg';
import ruin from '@screeps/renderer-metadata/images/ruin.svg';
import storage from '@screeps/renderer-metadata/images/storage.svg';
import storageBorder from '@screeps/renderer-metadata/images/storage-border.svg';
import terminal from '@screeps/renderer-metadata/images/terminal.svg';
import terminalArrows from '@screeps/renderer-metadata/images/terminal-arrows.svg';
import terminalBorder from '@screeps/renderer-metadata/images/terminal-border.svg';
import tombstone from '@screeps/renderer-metadata/images/tombstone.svg';
import tombstoneBorder from '@screeps/renderer-metadata/images/tombstone-border.svg';
import towerBase from '@screeps/renderer-metadata/images/tower-base.svg';
import towerRotatable from '@screeps/renderer-metadata/images/tower-rotatable.svg';
import type { Pen } from './pen';

const URLS = {
  constructedWall,
  controller,
  controllerLevel,
  creepNpc,
  depositMetal,
  extensionBorder50,
  extensionBorder100,
  extensionBorder200,
  extractor,
  factory,
  factoryBorder,
  factoryLvl0,
  invaderCore,
  lab,
  link,
  linkBorder,
  linkEnergy,
  nuke,
  nuker,
  nukerBorder,
  operatorLvl0,
  powerBank,
  ruin,
  storage,
  storageBorder,
  terminal,
  terminalArrows,
  terminalBorder,
  tombstone,
  tombstoneBorder,
  towerBase,
  towerRotatable,
};

export type Sprite = keyof typeof URLS;

/** Pixels for each tile of an image's size: sharp at the closest zoom. */
const RESOLUTION = 96;

const images = new Map<string, HTMLImageElement>();
const bitmaps = new Map<string, HTMLCanvasElement>();

export async function loadSprites(): Promise<void> {
  for (const [name, src] of Object.entries(URLS)) images.set(name, Object.assign(new Image(), { src }));
  await Promise.all([...images.values()].map(image => image.decode()));
}

function bitmapOf(name: Sprite, size: number, tint: string): HTMLCanvasElement {
  const width = Math.ceil(size * RESOLUTION);
  const canvas = Object.assign(document.createElement('canvas'), { width, height: width });
  const pen = canvas.getContext('2d')!;
  const image = images.get(name)!;
  pen.drawImage(image, 0, 0, width, width);
  Object.assign(pen, { globalCompositeOperation: 'multiply', fillStyle: tint });
  pen.fillRect(0, 0, width, width);
  pen.globalCompositeOperation = 'destination-in';
  pen.drawImage(image, 0, 0, width, width);
  return canvas;
}

/** Draws an image round the origin. What is white in it takes the tint. */
export function sprite(pen: Pen, name: Sprite, size: number, tint = '#ffffff'): void {
  const key = `${name} ${size} ${tint}`;
  if (!bitmaps.has(key)) bitmaps.set(key, bitmapOf(name, size, tint));
  pen.drawImage(bitmaps.get(key)!, -size / 2, -size / 2, size, size);
}
