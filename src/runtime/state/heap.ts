/** Declares state for each colony, creep or other long-lived object. It is made on first use, and ends with it. */
export function stateFor<Owner extends object, State extends object>(
  create: (owner: Owner) => State,
): (owner: Owner) => State {
  const states = new WeakMap<Owner, State>();
  return owner => {
    let state = states.get(owner);
    if (!state) states.set(owner, (state = create(owner)));
    return state;
  };
}
