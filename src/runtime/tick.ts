/** Holds a `perTick` value until the next tick begins. */
interface Slot<T> {
  made?: { value: T };
}

const current = { game: undefined as Game | undefined, filled: [] as Slot<unknown>[] };

/**
 * Empties every slot at once. An old `Game` holds all that was seen in its tick, many megabytes in a large empire, so
 * a few seldom used slots that kept theirs would fill the heap.
 */
function beginTick(): void {
  current.game = Game;
  for (const slot of current.filled.splice(0)) slot.made = undefined;
}

/** Makes a value on first use in each tick. The game hands out a new `Game` object every tick. */
export function perTick<T>(make: () => T): () => T {
  const slot: Slot<T> = { made: undefined };
  function fill(): T {
    const value = make();
    slot.made = { value };
    current.filled.push(slot);
    return value;
  }
  return () => {
    if (current.game !== Game) beginTick();
    if (slot.made) return slot.made.value;
    return fill();
  };
}

/** Like `perTick`, with one value for each key. */
export function perTickBy<K, T>(make: (key: K) => T): (key: K) => T {
  const values = perTick(() => new Map<K, T>());
  return key => {
    const known = values();
    const made = known.get(key);
    if (made !== undefined) return made;
    const value = make(key);
    known.set(key, value);
    return value;
  };
}

export const every = (period: number): boolean => Game.time % period === 0;
