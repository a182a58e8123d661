import type * as Tables from '../../../src/runtime/state/tables';
import { load } from './heap';

export const tables = () => load<typeof Tables>('runtime/state/tables');

/** Loads the whole bot before each test of the enclosing `describe`, so that every table is declared. */
export function useAllTables() {
  beforeEach(() => void load('main'));
  afterEach(() => void Reflect.deleteProperty(globalThis, 'bot'));
}
