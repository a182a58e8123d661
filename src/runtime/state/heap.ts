// State on the heap, which a global reset loses. It is declared with its owner or its lifetime, as tables in Memory are.

/** Declares state for each colony, creep or other long-lived object. It is made on first use, and ends with it. */
export function stateFor<Owner extends object, State extends object>(
  create: (owner: Owner) => State,
): (owner: Owner) => State {
  const states = new WeakMap<Owner, State>();
  return owner => {
    const known = states.get(owner);
    if (known) return known;
    const state = create(owner);
    states.set(owner, state);
    return state;
  };
}

interface Lifetime<Key> {
  /** An entry lasts for this many ticks after it was last set. */
  ticks?: number;
  /** Beyond this many entries, the oldest goes. */
  most?: number;
  /** Whether an entry's owner is still there. */
  isLive?(key: Key): boolean;
}

const sweeps: (() => void)[] = [];
const clearings: (() => void)[] = [];

/** A map whose entries go by themselves. */
export class HeapTable<Key, Value> {
  private readonly entries = new Map<Key, { value: Value; expiry: number }>();

  constructor(private readonly lifetime: Lifetime<Key>) {
    sweeps.push(() => this.sweep());
    clearings.push(() => this.clear());
  }

  get(key: Key): Value | undefined {
    const entry = this.entries.get(key);
    if (entry === undefined) return undefined;
    if (entry.expiry === Infinity || entry.expiry > Game.time) return entry.value;
    return undefined;
  }

  has(key: Key): boolean {
    return this.get(key) !== undefined;
  }

  /** `ticks` gives this entry a lifetime of its own. */
  set(key: Key, value: Value, ticks = this.lifetime.ticks): Value {
    const { most = Infinity } = this.lifetime;
    const expiry = ticks === undefined ? Infinity : Game.time + ticks;
    this.entries.set(key, { value, expiry });
    if (this.entries.size > most) this.entries.delete(this.entries.keys().next().value as Key);
    return value;
  }

  /** The value for a key, which `make` makes if there is none. */
  ensure(key: Key, make: () => Value): Value {
    return this.get(key) ?? this.set(key, make());
  }

  delete(key: Key): void {
    this.entries.delete(key);
  }

  clear(): void {
    this.entries.clear();
  }

  isEmpty(): boolean {
    for (const key of this.entries.keys()) if (this.has(key)) return false;
    return true;
  }

  private sweep(): void {
    for (const key of this.entries.keys()) {
      const isLive = this.has(key) && this.lifetime.isLive?.(key) !== false;
      if (!isLive) this.entries.delete(key);
    }
  }
}

/** For a heap table that is keyed by a room, and of use only while that is in sight. */
export const WHILE_IN_SIGHT = { isLive: (room: string): boolean => room in Game.rooms };

/** Declares state of which the account has one. A respawn sets it back. */
export function accountState<State extends object>(create: () => State): State {
  const state = create();
  clearings.push(() => Object.assign(state, create()));
  return state;
}

export function sweepHeap(): void {
  for (const sweep of sweeps) sweep();
}

export function clearHeap(): void {
  for (const clear of clearings) clear();
}
