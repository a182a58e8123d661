// Minimum vertex cut on a small graph of any shape, such as the map of rooms, by shortest augmenting paths.

export interface Graph<Node> {
  nodes: readonly Node[];
  /** Both ends of a link list each other. */
  linked(node: Node): readonly Node[];
  /** Infinity for a node that cannot be cut. */
  price(node: Node): number;
}

/** A flow network. Node i of the graph is two points of it: the node is entered at 2i, and left at 2i + 1. */
interface Network {
  /** For each point, the capacity that is left to each other point. */
  spare: Map<number, number>[];
  source: number;
  sink: number;
}

function widen({ spare }: Network, from: number, to: number, by: number): void {
  spare[from].set(to, (spare[from].get(to) ?? 0) + by);
}

function networkOf<Node>(graph: Graph<Node>, inside: readonly Node[], outside: readonly Node[]): Network {
  const entries = new Map(graph.nodes.map((node, i) => [node, 2 * i]));
  const entriesOf = (nodes: readonly Node[]): number[] =>
    nodes.map(node => entries.get(node)).filter(entry => entry !== undefined);
  const source = 2 * entries.size;
  const sink = source + 1;
  const spare = Array.from({ length: sink + 1 }, () => new Map<number, number>());
  const network = { spare, source, sink };
  for (const [node, entry] of entries) {
    widen(network, entry, entry + 1, graph.price(node));
    for (const next of entriesOf(graph.linked(node))) widen(network, entry + 1, next, Infinity);
  }
  for (const entry of entriesOf(inside)) widen(network, source, entry, Infinity);
  for (const entry of entriesOf(outside)) widen(network, entry + 1, sink, Infinity);
  return network;
}

/** Each point that more flow can get to, with the point before it on a shortest path from the source. */
function searchFromSource({ spare, source }: Network): Map<number, number> {
  const cameFrom = new Map([[source, source]]);
  for (const point of cameFrom.keys()) {
    for (const [next, capacity] of spare[point]) if (capacity > 0 && !cameFrom.has(next)) cameFrom.set(next, point);
  }
  return cameFrom;
}

function pathToSink({ source, sink }: Network, cameFrom: ReadonlyMap<number, number>): [from: number, to: number][] {
  const path: [from: number, to: number][] = [];
  let to = sink;
  while (to !== source) {
    const from = cameFrom.get(to) ?? source;
    path.push([from, to]);
    to = from;
  }
  return path;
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
  const network = networkOf(graph, inside, outside);
  let cameFrom = searchFromSource(network);
  while (cameFrom.has(network.sink)) {
    const path = pathToSink(network, cameFrom);
    const flow = Math.min(...path.map(([from, to]) => network.spare[from].get(to) ?? 0));
    if (flow === Infinity) return undefined;
    for (const [from, to] of path) {
      widen(network, from, to, -flow);
      widen(network, to, from, flow);
    }
    cameFrom = searchFromSource(network);
  }
  // The cut is the nodes that flow can still enter, but not leave.
  return graph.nodes.filter((_node, i) => cameFrom.has(2 * i) && !cameFrom.has(2 * i + 1));
}
