import _ from 'lodash';
import type { Pen } from '../../src/ui/visuals/pen';
import { POSITIONS } from '../geometry/terrain';

/** Pixels to a tile. */
export const SCALE = 16;

const LETTER_SIZE = 0.55 * SCALE;

type Attributes = Record<string, string | number>;

function writeAttribute([key, value]: [string, string | number]): string {
  if (typeof value === 'number') return ` ${key}="${Number(value.toFixed(2))}"`;
  return ` ${key}="${value}"`;
}

/** Builds an SVG. As a `Pen`, it draws on a room at the picture's top left corner. */
export class Svg implements Pen {
  private readonly elements: string[] = [];

  add(name: string, attributes: Attributes, text?: string): void {
    const opening = `<${name}${Object.entries(attributes).map(writeAttribute).join('')}`;
    if (text === undefined) this.elements.push(`${opening}/>`);
    else this.elements.push(`${opening}>${_.escape(text)}</${name}>`);
  }

  square(tile: number, fill: string, opacity: number): void {
    const [x, y] = centreOf(tile).map(value => value - SCALE / 2);
    const attributes: Attributes = { x, y, width: SCALE, height: SCALE, fill };
    if (opacity < 1) attributes.opacity = opacity;
    this.add('rect', attributes);
  }

  dot(tile: number, fill: string, radius: number): void {
    const [cx, cy] = centreOf(tile);
    this.add('circle', { cx, cy, r: radius * SCALE, fill });
  }

  line(from: number, to: number, stroke: string): void {
    this.add('path', { d: `M${centreOf(from).join(' ')}L${centreOf(to).join(' ')}`, stroke, 'stroke-width': 3 });
  }

  label(tile: number, text: string, fill: string): void {
    const [x, y] = centreOf(tile);
    this.letters(x, y, text, fill);
  }

  /** Small text, centred on a point. */
  letters(x: number, y: number, text: string, fill: string): void {
    this.add('text', { x, y: y + LETTER_SIZE * 0.35, fill }, text);
  }

  render(width: number, height: number): string {
    const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
    const font = `font-family="Helvetica, Arial, sans-serif" font-size="${LETTER_SIZE}" text-anchor="middle"`;
    return [`<svg xmlns="http://www.w3.org/2000/svg" ${size} ${font}>`, ...this.elements, '</svg>\n'].join('\n');
  }
}

function centreOf(tile: number): number[] {
  return [POSITIONS[tile].x, POSITIONS[tile].y].map(value => (value + 0.5) * SCALE);
}
