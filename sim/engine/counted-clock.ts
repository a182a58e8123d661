// A CPU clock that does not depend on the machine: a script is charged for the calls and loop turns that it makes.
import { parse, type Node } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import MagicString from 'magic-string';
import { seeded } from '../util/random';
import type { Sandbox } from './internals';
import { prepareForNews } from './shortcuts/known-data';
import { IS_UNTIMED } from './shortcuts/source-edits';

/** The name of the global in which a script counts its nanoseconds. */
const COUNTER = '__picketClock';

/**
 * Costs in nanoseconds, fitted to Picket's measured CPU. The costs of Memory, creeps and structures model the game's
 * own work.
 */
const PRICE = { entry: 3, memoryCharacter: 12, creep: 20_000, structure: 1500, tick: 200_000 };

/**
 * Nanoseconds added to a call or a loop iteration for each such node in its body. Allocation is charged, and arithmetic
 * is nearly free.
 */
const PRICE_OF_NODE: Partial<Record<string, number>> = {
  ArrowFunctionExpression: 30,
  ArrayExpression: 30,
  ObjectExpression: 30,
  ObjectPattern: 30,
  NewExpression: 60,
  TemplateLiteral: 60,
};

const FUNCTIONS = ['FunctionDeclaration', 'FunctionExpression', 'ArrowFunctionExpression'];
const LOOPS = ['ForStatement', 'ForInStatement', 'ForOfStatement', 'WhileStatement', 'DoWhileStatement'];

const isCharged = ({ type }: Node): boolean => FUNCTIONS.includes(type) || LOOPS.includes(type);

type Body = Node & { body?: (Node & { directive?: string })[] };

function charge(text: MagicString, body: Body, price: number): void {
  const count = `${COUNTER}[0]+=${price}`;
  if (body.type === 'BlockStatement') {
    const directive = body.body?.findLast(statement => statement.directive !== undefined);
    text.appendLeft(directive?.end ?? body.start + 1, `;${count};`);
    return;
  }
  const isStatement = body.type.endsWith('Statement') || body.type === 'VariableDeclaration';
  if (isStatement) text.prependRight(body.start, `{${count};`).appendLeft(body.end, '}');
  else text.prependRight(body.start, `(${count},`).appendLeft(body.end, ')');
}

/** The price of one call of each function, and of one turn of each loop. */
function pricesIn(source: string): Map<Node, number> {
  const prices = new Map<Node, number>();
  const program = parse(source, { ecmaVersion: 'latest', allowReturnOutsideFunction: true });
  fullAncestor(program, (node, _state, path) => {
    if (isCharged(node)) prices.set(node, (prices.get(node) ?? 0) + PRICE.entry);
    const owner = path.findLast(other => other !== node && isCharged(other));
    if (owner) prices.set(owner, (prices.get(owner) ?? 0) + (PRICE_OF_NODE[node.type] ?? 0));
  });
  return prices;
}

function addCharges(source: string): string {
  const text = new MagicString(source);
  try {
    // Inner functions and loops are rewritten first, so that their closing brackets come first.
    const innerFirst = [...pricesIn(source)].sort(([a], [b]) => b.start - a.start);
    for (const [node, price] of innerFirst) charge(text, (node as Node & { body: Body }).body, price);
    return text.toString();
  } catch (error) {
    if (error instanceof SyntaxError) return source;
    throw error;
  }
}

const counted = new Map<string, string>();

/**
 * Rewrites a module to count its own work, keeping its line numbers. A module that does not parse is returned
 * unchanged, so that the game reports the error.
 */
export function withCounting(source: string): string {
  const result = counted.get(source) ?? addCharges(source);
  counted.set(source, result);
  return result;
}

/**
 * A script that is to be ended hangs at that point, until the game's own timeout of this long ends it. It never hangs
 * where no timeout runs, as in a bundler's getter for `loop`.
 */
const ENDING_MS = 1000;

/**
 * Sets up a new isolate. The game reads its clock once before the script and then whenever it is asked, so the tick's
 * fixed price is added after the first reading. The game's own timeout goes by the wall clock, so it is left out.
 */
const setUp = (isCounted: boolean): string => `function () {
  const clock = new Float64Array(1);
  let due = 0;
  const seeded = ${seeded.toString()};
  let random = seeded(1);
  Object.defineProperty(global, '${COUNTER}', { value: clock, configurable: true });
  let end = Infinity;
  let timeouts = 0;
  const endingClock = { get 0() { return clock[0]; }, set 0(now) { clock[0] = now; while (timeouts > 0 && now > end); } };
  Object.defineProperty(global, '__picketTick', { value(seed, allowed) {
    if (end < Infinity || allowed < Infinity)
      Object.defineProperty(global, '${COUNTER}', { value: allowed < Infinity ? endingClock : clock });
    random = seeded(seed);
    due = ${PRICE.tick} + ${PRICE.memoryCharacter} * RawMemory.get().length +
      ${PRICE.creep} * Object.keys(Game.creeps).length + ${PRICE.structure} * Object.keys(Game.structures).length;
    end = clock[0] + allowed;
  } });
  if (${isCounted}) {
    Object.defineProperty(global, '${IS_UNTIMED}', { value: true });
    nowCpuTime = () => {
      const now = clock[0];
      clock[0] += due;
      due = 0;
      return now / 1e6;
    };
    const { evalCode } = driver;
    driver.evalCode = (module, globals, returnsValue) => {
      timeouts++;
      try {
        return evalCode(module, globals, returnsValue, end < Infinity ? ${ENDING_MS} : undefined);
      } finally {
        timeouts--;
      }
    };
  }
  Math.random = () => random();
  global._ = global.require.cache.lodash = global._.runInContext();
}`;

const prepared = new WeakSet<Sandbox>();

/**
 * Seeds the script's `Math.random` for this tick, with a whole number above 0, and gives the script its clock. The
 * script is ended once it has used `allowed` CPU on that clock.
 */
export function prepareSandbox(sandbox: Sandbox, seed: number, isCounted: boolean, allowed = Infinity): void {
  if (!prepared.has(sandbox)) {
    sandbox.evalFn(setUp(isCounted));
    prepareForNews(sandbox);
    prepared.add(sandbox);
  }
  sandbox.evalFn(`() => __picketTick(${seed}, ${allowed * 1e6})`);
}
