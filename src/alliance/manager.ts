// The game shows one foreign segment at a time, some ticks after it is asked for. So each has its turn in a round.
import { canAfford } from '../runtime/cpu/budget';
import { writeSegment } from '../runtime/segments';
import { setting } from '../runtime/settings/settings';
import { accountState } from '../runtime/state/heap';
import { saveNow } from '../runtime/state/memory';
import { NUMBER } from '../runtime/state/shapes';
import { table } from '../runtime/state/tables';
import { every } from '../runtime/tick';
import { allAllies } from '../world/intel/diplomacy';
import { knownPlayers } from '../world/intel/players';
import { followAllyList, isListUntried } from './ally-list';
import { answer } from './answers';
import { ourRequests } from './needs';
import { readRequests, segmentFor, writeRequests } from './protocol';

interface Feed {
  player: string;
  segment: number;
  /** Takes the segment's text, if it is public. */
  read(text: string | undefined): void;
}

/** A segment that is asked for in one turn is read in the next. */
const TURN_TICKS = 2;

/** A round has at least this many turns, so that parsing a huge segment costs next to nothing a tick. */
const LEAST_TURNS = 25;

const PUBLISH_PERIOD = 20;

/** The segment that holds our requests, so that they can be withdrawn. */
const published = table('published', { keyedBy: 'name', shape: NUMBER, outlastsRespawn: true });

/** The feed that was asked for at the last turn. */
const round = accountState(() => ({ asked: undefined as Feed | undefined }));

const alliesSegment = (): number | undefined => segmentFor(setting('simpleAllies'));

function allFeeds(): Feed[] {
  const [list, segment] = [setting('allyList'), alliesSegment()];
  const feeds: Feed[] = list ? [{ ...list, read: text => followAllyList(list, text) }] : [];
  if (segment === undefined) return feeds;
  for (const player of new Set(allAllies()))
    feeds.push({ player, segment, read: text => canAfford('routine') && answer(player, readRequests(text ?? '')) });
  return feeds;
}

/** The player's name with its true capitals, which the game insists on. */
const nameOf = ({ player }: Feed): string =>
  knownPlayers().find(name => name.toLowerCase() === player.toLowerCase()) ?? player;

function takeTurn(): void {
  const last = round.asked;
  const feeds = allFeeds();
  const turn = (Game.time / TURN_TICKS) % Math.max(LEAST_TURNS, feeds.length);
  // The list of allies is the first feed. Towers fire at those on it until it is read, so it does not wait its turn.
  const asked = feeds[isListUntried() ? 0 : turn] as Feed | undefined;
  round.asked = asked;
  if (asked) RawMemory.setActiveForeignSegment(nameOf(asked), asked.segment);
  else if (last) RawMemory.setActiveForeignSegment(null);
  if (!last || !feeds.some(({ player, segment }) => player === last.player && segment === last.segment)) return;
  const shown = RawMemory.foreignSegment as typeof RawMemory.foreignSegment | undefined;
  const isIt = shown?.username.toLowerCase() === last.player.toLowerCase() && Number(shown.id) === last.segment;
  last.read(isIt ? (shown.data ?? '') : undefined);
}

function publish(): void {
  const [before, segment] = [published().segment, alliesSegment()];
  published().segment = segment;
  if (before !== segment) saveNow();
  if (before !== undefined && before !== segment) writeSegment(before, writeRequests({ resource: [], defense: [] }));
  if (segment === undefined) return;
  writeSegment(segment, writeRequests(ourRequests()));
  // The list is the account's, so any other code that has run since may have changed it.
  RawMemory.setPublicSegments([segment]);
}

export function runAlliance(): void {
  if (every(PUBLISH_PERIOD)) publish();
  if (every(TURN_TICKS) && (round.asked ?? (setting('allyList') || alliesSegment() !== undefined))) takeTurn();
}
