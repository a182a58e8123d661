// What Tab offers in the console. The names come from the running script, so they fit any bot.
import { printable } from '../util/printable';
import type { GameConsole } from './game-console';

/** A tick of the shard takes up to five seconds, and the prompt takes no keys while it waits. */
const PATIENCE_SECONDS = 12;

/** Each question is one of the 360 commands that the shard allows in an hour. */
const KEPT_MS = 60_000;

/** A path such as `Game.spawns.Sp`. It has no call, so evaluating it changes nothing. */
const PATH = /(?<![\w$.\])])(?:([A-Za-z_$][\w$]*(?:\.[\w$]+)*)\.)?([\w$]*)$/;

/** A line that ends inside quotes. */
const OPEN_QUOTE = /^(?:[^'"]|'[^']*'|"[^"]*")*(?:'([^']*)|"([^"]*))$/;

const NAMES_IN_GAME = '[].concat(...[Game.creeps,Game.rooms,Game.spawns,Game.flags].map(Object.keys))';

const propertiesOf = (path: string): string =>
  `(function all(o){return o&&o!==Object.prototype?Object.getOwnPropertyNames(o).concat(all(Object.getPrototypeOf(o))):[]})(Object(${path}))`;

interface Question {
  /** An expression for the list of names. */
  names: string;
  typed: string;
  fits(name: string): boolean;
}

function questionFor(line: string): Question | undefined {
  const quoted = OPEN_QUOTE.exec(line);
  if (quoted) return { names: NAMES_IN_GAME, typed: quoted[1] ?? quoted[2], fits: name => printable(name) === name };
  const [, owner = 'global', typed] = PATH.exec(line) ?? [];
  if (typed === undefined) return undefined;
  return { names: propertiesOf(owner), typed, fits: name => /^[A-Za-z_$][\w$]*$/.test(name) };
}

export class Completion {
  private readonly known = new Map<string, { names: string[]; time: number }>();

  constructor(private readonly game: Pick<GameConsole, 'ask'>) {}

  /** The names that could end the line, and the part of them that has been typed. */
  async of(line: string): Promise<[names: string[], typed: string]> {
    const question = questionFor(line);
    if (!question) return [[], ''];
    const { typed } = question;
    const names = await this.ask(question.names);
    return [names.filter(name => name.startsWith(typed) && question.fits(name)), typed];
  }

  private async ask(expression: string): Promise<string[]> {
    const last = this.known.get(expression);
    if (last && Date.now() - last.time < KEPT_MS) return last.names;
    const { result } = await this.game.ask(`JSON.stringify(${expression})`, PATIENCE_SECONDS);
    if (result.kind === 'error') return [];
    const names = [...new Set(JSON.parse(result.text) as string[])].sort();
    this.known.set(expression, { names, time: Date.now() });
    return names;
  }
}
