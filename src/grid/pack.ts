// Numbers as short ASCII strings, which JSON stores without escapes and parses far faster than arrays.
import { UNREACHED } from './distance';
import { TILE_COUNT } from './tile';

// Digits from "#" end a number, digits from "]" continue it; the quote and the backslash lie outside both runs.
const LAST_DIGIT = 35;
const LAST_BASE = 57;
const MORE_DIGIT = 93;
const MORE_BASE = 34;

/** Maps 0, -1, 1, -2 to 0, 1, 2, 3, so that a small number of either sign is short. */
function zigzag(value: number): number {
  if (value < 0) return -2 * value - 1;
  return 2 * value;
}

function unzigzag(code: number): number {
  if (code % 2 === 1) return -(code + 1) / 2;
  return code / 2;
}

function packNaturals(values: readonly number[]): string {
  const codes: number[] = [];
  for (let value of values) {
    while (value >= LAST_BASE) {
      codes.push(MORE_DIGIT + (value % MORE_BASE));
      value = Math.floor(value / MORE_BASE);
    }
    codes.push(LAST_DIGIT + value);
  }
  return String.fromCharCode(...codes);
}

function unpackNaturals(text: string): number[] {
  const values: number[] = [];
  let value = 0;
  let scale = 1;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code >= MORE_DIGIT) {
      value += (code - MORE_DIGIT) * scale;
      scale *= MORE_BASE;
    } else {
      values.push(value + (code - LAST_DIGIT) * scale);
      value = 0;
      scale = 1;
    }
  }
  return values;
}

/** Integers, each as its difference from the one before: one or two characters for each tile of a path. */
export function packList(values: readonly number[]): string {
  const previous = [0, ...values];
  return packNaturals(values.map((value, i) => zigzag(value - previous[i])));
}

export function unpackList(text: string): number[] {
  let value = 0;
  return unpackNaturals(text).map(code => {
    value += unzigzag(code);
    return value;
  });
}

/** A value for each tile. A run of unreached tiles is a 0 and its length; any other tile is its difference, plus 1. */
export function packGrid(grid: Uint16Array): string {
  const codes: number[] = [];
  let last = 0;
  let isInRun = false;
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    if (grid[tile] !== UNREACHED) {
      codes.push(zigzag(grid[tile] - last) + 1);
      last = grid[tile];
      isInRun = false;
    } else if (isInRun) {
      codes[codes.length - 1]++;
    } else {
      codes.push(0, 1);
      isInRun = true;
    }
  }
  return packNaturals(codes);
}

export function unpackGrid(text: string): Uint16Array {
  const codes = unpackNaturals(text);
  const grid = new Uint16Array(TILE_COUNT).fill(UNREACHED);
  let tile = 0;
  let last = 0;
  for (let i = 0; i < codes.length; i++) {
    if (codes[i] === 0) {
      // The next code is the length of a run of unreached tiles.
      i++;
      tile += codes[i];
    } else {
      last += unzigzag(codes[i] - 1);
      grid[tile] = last;
      tile++;
    }
  }
  return grid;
}

/** FNV-1a, cut to 30 bits so that it stays a small integer. */
export function fingerprint(values: readonly number[], seed = 0x811c9dc5): number {
  return values.reduce((hash, value) => Math.imul(hash ^ value, 0x01000193), seed) >>> 2;
}
