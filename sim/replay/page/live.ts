// Keeps the page up with a live game: it asks Picket for each new tick, and passes on the console's commands.
import type { Index, News, Replay } from '../replay';
import { addNews } from './data/news';
import { unpack } from './data/playback';
import { addConsoleLines, listenToConsole } from './panels/console';

/** A fast server is shown no more often than this. */
const PAUSE_MS = 100;
const RETRY_MS = 2000;

const STOPPED = 'Picket does not answer. If you have started it again, open the new address that it has printed.';

const sleep = (ms: number): Promise<void> => new Promise(resolve => setTimeout(resolve, ms));

const say = (text: string): void => addConsoleLines([{ kind: 'news', text }]);

async function send(command: string): Promise<void> {
  const response = await fetch('console', { method: 'POST', body: command }).catch(() => undefined);
  if (!response) say(`It was not sent. ${STOPPED}`);
  else if (!response.ok) say(`It was not sent. ${await response.text()}`);
}

/** The answer comes when there is something new. */
async function newsAfter({ firstTick, lastTick }: Replay, nextLine: number): Promise<News> {
  const response = await fetch(`news?firstTick=${firstTick}&lastTick=${lastTick}&nextLine=${nextLine}`);
  return (await response.json()) as News;
}

export async function followLiveGame(replay: Replay, index: Index, grown: () => void): Promise<never> {
  listenToConsole(send);
  let nextLine = 0;
  let isAnswered = true;
  for (;;) {
    const news = await newsAfter(replay, nextLine).catch(() => undefined);
    if (!news && isAnswered) say(STOPPED);
    isAnswered = news !== undefined;
    if (news) {
      addNews({ replay, index }, news, JSON.parse(await unpack(news.replay.index)) as Index);
      addConsoleLines(news.lines);
      nextLine = news.nextLine;
      grown();
    }
    await sleep(isAnswered ? PAUSE_MS : RETRY_MS);
  }
}
