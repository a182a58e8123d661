/** Makes a value on first use in each tick. The game hands out a new `Game` object every tick. */
export function perTick<T>(make: () => T): () => T {
  let madeFor: Game | undefined;
  let value: T;
  return () => {
    if (madeFor !== Game) {
      value = make();
      madeFor = Game;
    }
    return value;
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

/** Deletes the expired entries of a map whose values are the ticks on which they expire. */
export function dropExpired<K>(map: Map<K, number>): void {
  for (const [key, until] of map) if (until <= Game.time) map.delete(key);
}
