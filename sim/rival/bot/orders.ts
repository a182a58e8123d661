/** What the script has been told. */
export const ordersOf = <Orders>(): Orders => (Memory as unknown as { orders: Orders }).orders;
