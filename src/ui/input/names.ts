// Names as a player types them, read into the form that the game uses.

/** "w07n4 " is W7N4. Undefined if it is no room's name. */
export function readRoomName(given: unknown): string | undefined {
  const text = typeof given === 'string' ? given.trim() : '';
  if (text.toLowerCase() === 'sim') return 'sim';
  const match = /^([WE])0*(\d{1,3})([NS])0*(\d{1,3})$/.exec(text.toUpperCase());
  return match?.slice(1).join('');
}

/** A comma means that several names were typed as one. */
export function readPlayerName(given: unknown): string | undefined {
  if (typeof given !== 'string' || given.includes(',')) return undefined;
  const name = given.trim();
  return name === '' ? undefined : name;
}

/** The one of the valid names that was meant, in any case. */
export function readName<Name extends string>(given: unknown, valid: readonly Name[]): Name | undefined {
  if (typeof given !== 'string') return undefined;
  return valid.find(name => name.toLowerCase() === given.trim().toLowerCase());
}
