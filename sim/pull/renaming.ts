// In the simulator a player's id is the player's name. Scripts see only names, so they cannot tell.
import { INVADER, KEEPER } from '../engine/objects';
import { isObject } from '../util/json-file';

/** These ids are the same on every server. */
const NPCS = [INVADER, KEEPER];

/** The fields of an object that have a `user` of their own. */
const SIGNED = ['reservation', 'sign', 'structure'];

export class Renaming {
  private readonly met = new Set<string>();

  constructor(private readonly names: ReadonlyMap<string, string>) {}

  /** The players of all that has been renamed. */
  get players(): string[] {
    return [...this.met];
  }

  readonly of = <Document extends object>(document: Document): Document => {
    const renamed = { ...document } as Record<string, unknown>;
    if (typeof renamed.user === 'string') renamed.user = this.nameOf(renamed.user);
    for (const field of SIGNED) if (isObject(renamed[field])) renamed[field] = this.of(renamed[field]);
    return renamed as Document;
  };

  /** The server does not name the owner of a ruin. */
  private nameOf(id: string): string {
    if (NPCS.includes(id)) return id;
    const name = this.names.get(id) ?? id;
    this.met.add(name);
    return name;
  }
}
