// What other players write in their public segments. It is not trusted: only valid names and numbers are read.
import _ from 'lodash';
import { isTable } from '../runtime/state/memory';

/** The community's segment for simpleAllies. */
const USUAL_SEGMENT = 90;

/** The segment that a value of the `simpleAllies` setting names, if it is on. */
export function segmentFor(simpleAllies: unknown): number | undefined {
  if (simpleAllies === true) return USUAL_SEGMENT;
  if (typeof simpleAllies === 'number') return simpleAllies;
  return undefined;
}

export interface DefenseRequest {
  roomName: string;
  /** From 0 to 1, where 1 is the most urgent. */
  priority: number;
}

export interface ResourceRequest extends DefenseRequest {
  resourceType: ResourceConstant;
  amount: number;
  /** If false, the room has no terminal, and the ally hopes for haulers. */
  terminal?: boolean;
}

export interface Requests {
  resource: ResourceRequest[];
  defense: DefenseRequest[];
}

/** More requests of a kind than this are not looked at, and a longer list of allies is refused. */
const MOST_ENTRIES = 100;

/** The longest name that the game allows. */
const LONGEST_NAME = 30;

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The value under a key, if the other player has written a table there. */
function fieldOf(table: unknown, key: string): unknown {
  if (!isTable(table)) return undefined;
  return table[key];
}

const isRoomName = (name: unknown): name is string => typeof name === 'string' && /^[WE]\d{1,3}[NS]\d{1,3}$/.test(name);

/** An entry whose room and priority have been checked, and whose other fields have not. */
type Entry = DefenseRequest & Record<string, unknown>;

function entriesIn(list: unknown): Entry[] {
  if (!Array.isArray(list)) return [];
  const entries: Entry[] = [];
  for (const entry of list.slice(0, MOST_ENTRIES).filter(isTable)) {
    const { roomName, priority } = entry;
    if (isRoomName(roomName))
      entries.push({ ...entry, roomName, priority: typeof priority === 'number' ? priority : 0 });
  }
  return _.sortBy(entries, ({ priority }) => -priority);
}

function resourceRequestsIn(list: unknown): ResourceRequest[] {
  const requests: ResourceRequest[] = [];
  for (const { roomName, priority, resourceType, amount, terminal } of entriesIn(list)) {
    const resource = RESOURCES_ALL.find(each => each === resourceType);
    if (!resource || terminal === false) continue;
    if (typeof amount !== 'number' || amount < 1) continue;
    requests.push({ roomName, priority, resourceType: resource, amount: Math.floor(amount) });
  }
  return requests;
}

/** The requests that Picket can answer, the most urgent first. */
export function readRequests(text: string): Requests {
  const requests = fieldOf(parse(text), 'requests');
  return {
    resource: resourceRequestsIn(fieldOf(requests, 'resource')),
    defense: entriesIn(fieldOf(requests, 'defense')).map(({ roomName, priority }) => ({ roomName, priority })),
  };
}

/**
 * The text of our segment. It has every kind of request that simpleAllies writes, since a reader may expect them all.
 */
export const writeRequests = (requests: Requests): string =>
  JSON.stringify({ requests: { ...requests, attack: [], player: [], work: [], funnel: [], room: [] } });

function isName(name: unknown): name is string {
  if (typeof name !== 'string') return false;
  return name !== '' && name.length <= LONGEST_NAME;
}

/** The names in a segment that is a list, or that has one under `key`. Undefined if it is anything else. */
export function readNames(text: string, key: string | undefined): string[] | undefined {
  let list = parse(text);
  if (key && isTable(list)) list = list[key];
  if (!Array.isArray(list) || list.length > MOST_ENTRIES) return undefined;
  if (!list.every(isName)) return undefined;
  return list;
}
