// All of the page but the canvas.
import type { Index, Replay } from '../../replay';
import { count } from '../../words';
import type { Camera } from '../canvas/camera';
import type { Scene } from '../data/scene';
import { LIVE, tickWithin, type View, type Visit } from '../data/view';
import { Charts } from './charts';
import { showDetails } from './details';
import { byId, element, fill } from './dom';
import { EventList } from './event-list';
import { showFight } from './fight';
import { listObjects } from './object-list';
import { OverlayList } from './overlay-list';
import { showStory } from './story';

interface Setting {
  camera: Pick<Camera, 'isMap' | 'showsWidthOf'>;
  isRunning: boolean;
}

/** The page goes on, since another tick or overlay may show. */
export function showFailure(error: unknown): void {
  console.error(error);
  fill(byId('notes'), [element('li', {}, `This cannot be shown: ${String(error)}`)]);
}

function notesOnRoom({ tick, room, replay }: Scene): string[] {
  const firstTick = replay.rooms[room]?.firstTick ?? 0;
  if (tick >= firstTick) return [];
  return [`No player has been in ${room} yet. It is recorded from tick ${count(firstTick)}.`];
}

const tabs = (): HTMLInputElement[] => [...document.querySelectorAll<HTMLInputElement>('[name=tab]')];

export class Panels {
  private readonly events: EventList;
  private readonly charts: Charts;
  private readonly overlays: OverlayList;

  constructor(
    private readonly replay: Replay,
    index: Index,
    private readonly visit: Visit,
    adjust: (changes: Partial<View>) => void,
  ) {
    this.events = new EventList(replay, visit);
    this.charts = new Charts(replay, index, visit);
    this.overlays = new OverlayList(replay, overlays => adjust({ overlays }));
    for (const tab of tabs()) tab.onchange = (): void => adjust({ tab: tab.value });
    this.grow();
  }

  /** Takes in what has been added to the replay. */
  grow(): void {
    const { rooms, firstTick, lastTick } = this.replay;
    Object.assign(byId('scrubber'), { min: firstTick, max: lastTick });
    fill(
      byId('room'),
      Object.keys(rooms).map(name => new Option(name)),
    );
    this.events.update();
    this.charts.update();
  }

  /** Returns the overlays' shapes for the canvas. */
  async show(scene: Scene, view: View, { camera, isRunning }: Setting): Promise<unknown[]> {
    const { visit } = this;
    this.showControls(view, isRunning);
    const { visuals, notes } = await this.overlays.show(scene, view.overlays, camera.showsWidthOf(scene.room));
    const shown = camera.isMap ? [] : [...notesOnRoom(scene), ...notes];
    fill(
      byId('notes'),
      shown.map(note => element('li', {}, note)),
    );
    showDetails(scene);
    if (view.tab === 'story') showStory(scene, visit);
    if (view.tab === 'fight') showFight(scene, visit);
    listObjects(scene);
    this.charts.mark(scene.tick);
    byId('tick').textContent = `Tick ${count(scene.tick)} of ${count(this.replay.lastTick)}`;
    return visuals;
  }

  private showControls({ room, tick, tab }: View, isRunning: boolean): void {
    byId<HTMLSelectElement>('room').value = room;
    byId<HTMLInputElement>('scrubber').value = String(tickWithin(this.replay, tick));
    byId('play').textContent = isRunning ? 'Pause' : 'Play';
    byId<HTMLButtonElement>('live').disabled = tick === LIVE;
    const chosen = tabs().find(({ value }) => value === tab);
    if (chosen) chosen.checked = true;
  }
}
