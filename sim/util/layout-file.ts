// Reads the JSON of the community's building planners.
import './game-constants';
import { getNodeValue } from 'jsonc-parser';
import { faultOfLayout, type LayoutJson } from '../../src/rules/layout-json';
import { readJson } from './json-file';
import { printable, quote } from './printable';

const EXAMPLE = 'a file that the option --json of plan writes';

/** Refuses a file that says that it is for another room than `room`. */
export async function readLayout(file: string, room: string | undefined): Promise<LayoutJson> {
  const layout: unknown = getNodeValue((await readJson(file, EXAMPLE)).root);
  const fault = faultOfLayout(layout);
  if (fault) throw new Error(`${file} is not the JSON of a building planner: ${printable(fault)}.`);
  const { name, buildings } = layout as LayoutJson;
  const isForAnother = room !== undefined && /^[WE]\d+[NS]\d+$/.test(name ?? '') && name !== room;
  if (isForAnother) throw new Error(`${file} is for ${quote(name)}, not ${room}.`);
  return { buildings };
}
