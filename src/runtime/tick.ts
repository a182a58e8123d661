/** Holds a `perTick` value until the next tick begins. */
interface Slot<T> {
  made?: { value: T };
}

let currentGame: Game | undefined;
const filled: Slot<unknown>[] = [];

/**
 * Empties every slot at once. An old `Game` holds all that was seen in its tick, many megabytes in a large empire, so
 * a few seldom used slots that kept theirs would fill the heap.
 */
function beginTick(): void {
  currentGame = Game;
  for (const slot of filled.splice(0)) slot.made = undefined;
}

/** Makes a value on first use in each tick. The game hands out a new `Game` object every tick. */
export function perTick<T>(make: () => T): () => T {
  const slot: Slot<T> = { made: undefined };
  return () => {
    if (currentGame !== Game) beginTick();
    if (!slot.made) {
      slot.made = { value: make() };
      filled.push(slot);
    }
    return slot.made.value;
  };
}

/** Like `perTick`, with one value for each key. */
export function perTickBy<K, T>(make: (key: K) => T): (key: K) => T {
  const values = perTick(() => new Map<K, T>());
  return key => {
    const known = values();
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = make(key)));
    return value;
  };
}

export const every = (period: number): boolean => Game.time % period === 0;
