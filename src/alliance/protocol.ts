// What other players write in their public segments. None of it is trusted: only names and numbers that check out are read.
import _ from 'lodash';
import { isTable } from '../runtime/state/memory';

/** The community's segment for simpleAllies. */
const USUAL_SEGMENT = 90;

/** The segment that a value of the `simpleAllies` setting names, if it is on. */
export const segmentFor = (simpleAllies: unknown): number | undefined =>
  simpleAllies === true ? USUAL_SEGMENT : typeof simpleAllies === 'number' ? simpleAllies : undefined;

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

function entriesIn(list: unknown): (DefenseRequest & Record<string, unknown>)[] {
  const entries = (Array.isArray(list) ? list.slice(0, MOST_ENTRIES) : []).filter(isTable).flatMap(entry => {
    const { roomName, priority } = entry;
    const isRoom = typeof roomName === 'string' && /^[WE]\d{1,3}[NS]\d{1,3}$/.test(roomName);
    return isRoom ? [{ ...entry, roomName, priority: typeof priority === 'number' ? priority : 0 }] : [];
  });
  return _.sortBy(entries, ({ priority }) => -priority);
}

/** The requests that Picket can answer, the most urgent first. */
export function readRequests(text: string): Requests {
  const segment = parse(text);
  const requests = isTable(segment) && isTable(segment.requests) ? segment.requests : {};
  return {
    resource: entriesIn(requests.resource).flatMap(({ roomName, priority, resourceType, amount, terminal }) => {
      const resource = RESOURCES_ALL.find(each => each === resourceType);
      const isValid = resource && typeof amount === 'number' && amount >= 1 && terminal !== false;
      return isValid ? [{ roomName, priority, resourceType: resource, amount: Math.floor(amount) }] : [];
    }),
    defense: entriesIn(requests.defense).map(({ roomName, priority }) => ({ roomName, priority })),
  };
}

/**
 * The text of our segment. It has every kind of request that simpleAllies writes, since a reader may expect them all.
 */
export const writeRequests = (requests: Requests): string =>
  JSON.stringify({ requests: { ...requests, attack: [], player: [], work: [], funnel: [], room: [] } });

/** The names in a segment that is a list, or that has one under `key`. Undefined if it is anything else. */
export function readNames(text: string, key: string | undefined): string[] | undefined {
  const segment = parse(text);
  const list: unknown = key && isTable(segment) ? segment[key] : segment;
  const isName = (name: unknown): name is string =>
    typeof name === 'string' && name !== '' && name.length <= LONGEST_NAME;
  return Array.isArray(list) && list.length <= MOST_ENTRIES && list.every(isName) ? list : undefined;
}
