// Minimum vertex cut on a small graph of any shape, such as the map of rooms, by shortest augmenting paths.

export interface Graph<Node> {
  nodes: readonly Node[];
  /** Both ends of a link list each other. */
  linked(node: Node): readonly Node[];
  /** Infinity for a node that cannot be cut. */
  price(node: Node): number;
}

/**
 * The cheapest nodes that leave no path from `outside` to `inside`, both of which may be chosen. Of equally cheap cuts,
 * the one nearest the inside. Undefined if there is none.
 */
export function cutGraph<Node>(
  graph: Graph<Node>,
  inside: readonly Node[],
  outside: readonly Node[],
): Node[] | undefined {
  // Node i is entered at 2i and left at 2i + 1.
  const entries = new Map(graph.nodes.map((node, i) => [node, 2 * i]));
  const entriesOf = (nodes: readonly Node[]): number[] => nodes.flatMap(node => entries.get(node) ?? []);
  const [source, sink] = [2 * entries.size, 2 * entries.size + 1];
  const spare = Array.from({ length: sink + 1 }, () => new Map<number, number>());
  const widen = (from: number, to: number, by: number): unknown => spare[from].set(to, (spare[from].get(to) ?? 0) + by);
  for (const [node, entry] of entries) {
    widen(entry, entry + 1, graph.price(node));
    for (const next of entriesOf(graph.linked(node))) widen(entry + 1, next, Infinity);
  }
  for (const entry of entriesOf(inside)) widen(source, entry, Infinity);
  for (const entry of entriesOf(outside)) widen(entry + 1, sink, Infinity);

  for (;;) {
    const cameFrom = new Map([[source, source]]);
    for (const at of cameFrom.keys())
      for (const [next, capacity] of spare[at]) if (capacity > 0 && !cameFrom.has(next)) cameFrom.set(next, at);
    if (!cameFrom.has(sink)) return graph.nodes.filter((_node, i) => cameFrom.has(2 * i) && !cameFrom.has(2 * i + 1));
    const path: [from: number, to: number][] = [];
    for (let to = sink; to !== source; to = path[path.length - 1][0]) path.push([cameFrom.get(to) ?? source, to]);
    const flow = Math.min(...path.map(([from, to]) => spare[from].get(to) ?? 0));
    if (flow === Infinity) return undefined;
    for (const [from, to] of path) {
      widen(from, to, -flow);
      widen(to, from, flow);
    }
  }
}
