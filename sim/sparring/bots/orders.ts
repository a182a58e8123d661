/** What the match has told this bot. */
export const ordersOf = <Orders>(): Orders => (Memory as unknown as { orders: Orders }).orders;
