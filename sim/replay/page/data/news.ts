// Adds a live game's latest ticks to the replay that the page has.
import { type Index, keyOfEvent, type News, type Overlay, type Plot, type Replay } from '../../replay';

/** The later of two with the same key stands in the place of the earlier. */
function joined<Item>(earlier: readonly Item[], later: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  return [...new Map([...earlier, ...later].map(item => [keyOf(item), item])).values()];
}

function joinedOverlay(earlier: Overlay | undefined, later: Overlay): Overlay {
  const rooms = { ...earlier?.rooms };
  for (const [room, drawings = []] of Object.entries(later.rooms)) rooms[room] = [...(rooms[room] ?? []), ...drawings];
  return { ...later, rooms, drawnAt: [...(earlier?.drawnAt ?? []), ...later.drawnAt] };
}

/** `ticks` is how many the earlier plot has. */
function joinedPlot(earlier: Plot | undefined, { title, lines, notes }: Plot, ticks: number): Plot {
  const valuesOf = (label: string): number[] =>
    earlier?.lines.find(([other]) => other === label)?.[1] ?? new Array<number>(ticks).fill(0);
  return {
    title,
    lines: lines.map(([label, values]) => [label, valuesOf(label).concat(values)]),
    notes: [...(earlier?.notes ?? []), ...notes],
  };
}

/** Changes the replay and the index in place. */
export function addNews({ replay, index }: { replay: Replay; index: Index }, news: News, newIndex: Index): void {
  const { replay: later, since } = news;
  if (since === later.firstTick) {
    Object.assign(replay, later);
    Object.assign(index, newIndex);
    return;
  }
  Object.assign(replay, later, {
    chunks: joined(replay.chunks, later.chunks, ({ from }) => from),
    events: joined(replay.events, later.events, keyOfEvent).sort((a, b) => a.tick - b.tick),
    spans: [...replay.spans.filter(({ to }) => to < since), ...later.spans],
    overlays: later.overlays.map((overlay, i) => joinedOverlay(replay.overlays.at(i), overlay)),
  });
  Object.assign(index.fates, newIndex.fates);
  index.plots = newIndex.plots.map((plot, i) => joinedPlot(index.plots.at(i), plot, since - later.firstTick));
}
