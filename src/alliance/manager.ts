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

function answerIfAffordable(ally: string, text = ''): void {
  if (canAfford('routine')) answer(ally, readRequests(text));
}

function allFeeds(): Feed[] {
  const feeds: Feed[] = [];
  const list = setting('allyList');
  if (list) feeds.push({ ...list, read: text => followAllyList(list, text) });
  const segment = alliesSegment();
  if (segment === undefined) return feeds;
  for (const player of new Set(allAllies()))
    feeds.push({ player, segment, read: text => answerIfAffordable(player, text) });
  return feeds;
}

/** The player's name with its true capitals, which the game insists on. */
const nameOf = ({ player }: Feed): string =>
  knownPlayers().find(name => name.toLowerCase() === player.toLowerCase()) ?? player;

function feedOfThisTurn(feeds: readonly Feed[]): Feed | undefined {
  // The list of allies is the first feed. Towers fire at those on it until it is read, so it does not wait its turn.
  if (isListUntried()) return feeds[0];
  const turn = (Game.time / TURN_TICKS) % Math.max(LEAST_TURNS, feeds.length);
  return feeds[turn];
}

/** The text of the segment that the game shows now, if that is the feed's. */
function textOf({ player, segment }: Feed): string | undefined {
  const shown = RawMemory.foreignSegment as typeof RawMemory.foreignSegment | undefined;
  if (shown?.username.toLowerCase() !== player.toLowerCase()) return undefined;
  if (Number(shown.id) !== segment) return undefined;
  return shown.data ?? '';
}

function takeTurn(): void {
  const last = round.asked;
  const feeds = allFeeds();
  const asked = feedOfThisTurn(feeds);
  round.asked = asked;
  if (asked) RawMemory.setActiveForeignSegment(nameOf(asked), asked.segment);
  else if (last) RawMemory.setActiveForeignSegment(null);

  if (!last) return;
  const isStillFollowed = feeds.some(({ player, segment }) => player === last.player && segment === last.segment);
  if (isStillFollowed) last.read(textOf(last));
}

function publish(): void {
  const before = published().segment;
  const segment = alliesSegment();
  published().segment = segment;
  if (before !== segment) {
    saveNow();
    if (before !== undefined) writeSegment(before, writeRequests({ resource: [], defense: [] }));
  }
  if (segment === undefined) return;
  writeSegment(segment, writeRequests(ourRequests()));
  // The list is the account's, so any other code that has run since may have changed it.
  RawMemory.setPublicSegments([segment]);
}

function hasSegmentsToRead(): boolean {
  if (round.asked || setting('allyList')) return true;
  return alliesSegment() !== undefined;
}

export function runAlliance(): void {
  if (every(PUBLISH_PERIOD)) publish();
  if (every(TURN_TICKS) && hasSegmentsToRead()) takeTurn();
}
