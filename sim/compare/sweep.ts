// Gives a tuned constant other values, in the built code.
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { type Expression, getLineInfo, parse, parseExpressionAt } from 'acorn';
import { simple } from 'acorn-walk';
import { InvalidArgumentError } from 'commander';
import leven from 'leven';
import _ from 'lodash';
import type { Modules } from '../world/modules';
import type { Build } from './builds';

export interface Sweep {
  /** The end of the source file's path, where several files have such a constant. */
  file?: string;
  /** A name, and the properties that lead from it to the value. */
  path: string[];
  values: string[];
}

interface Constant {
  name: string;
  module: string;
  value: Expression;
}

const VALUE = /^(-?\d+(_\d+)*(\.\d+)?(e-?\d+)?|true|false|Infinity)$/;

export function parseSweep(text: string): Sweep {
  const [, file, path, list] = /^(?:([^:=]+):)?([\w$.]+)=(.+)$/.exec(text) ?? [];
  const values = list?.split(',').map(value => value.trim()) ?? [];
  if (values.length === 0 || !values.every(value => VALUE.test(value)))
    throw new InvalidArgumentError('Give a constant and numbers, as in NAME=1,2,3 or NAME.field=0.5,0.7.');
  return { file, path: path.split('.'), values: values.map(value => value.replaceAll('_', '')) };
}

function constantsIn(module: string, source: Modules[string]): Constant[] {
  if (typeof source !== 'string') return [];
  const found: Constant[] = [];
  simple(parse(source, { ecmaVersion: 'latest', allowReturnOutsideFunction: true }), {
    VariableDeclarator({ id, init }) {
      // A bundler numbers the names that several files use.
      if (id.type === 'Identifier' && init) found.push({ name: id.name.replace(/\$\w+$/, ''), module, value: init });
    },
  });
  return found;
}

/** Where the constant was written, by the source map if there is one. */
function fileOf({ module, value }: Constant, modules: Modules): string {
  const source = modules[module];
  const map = modules[`${module}.js.map`];
  if (typeof source !== 'string' || typeof map !== 'string') return module;
  const start = map.indexOf('{');
  const json = map.slice(start, parseExpressionAt(map, start, { ecmaVersion: 'latest' }).end);
  return originalPositionFor(new TraceMap(json), getLineInfo(source, value.start)).source ?? module;
}

function noSuchConstant(name: string, all: Constant[]): Error {
  if (all.length === 0) return new Error(`The build has no constant ${name}.`);
  const nearest = _.min(all, constant => leven(constant.name, name));
  return new Error(`The build has no constant ${name}. The nearest is ${nearest.name}.`);
}

function findConstant(modules: Modules, { file, path: [name] }: Sweep): Constant {
  const all = Object.entries(modules).flatMap(([module, source]) => constantsIn(module, source));
  const named = all.filter(constant => constant.name === name);
  if (named.length === 0) throw noSuchConstant(name, all);
  const files = named.map(constant => fileOf(constant, modules));
  const chosen = named.filter((_constant, index) => !file || `/${files[index]}`.endsWith(`/${file}`));
  if (chosen.length === 1) return chosen[0];
  throw new Error(`Say which ${name} you mean: ${files.map(each => `${each}:${name}`).join(', ')}`);
}

function fieldOf(value: Expression, field: string): Expression | undefined {
  if (value.type === 'ArrayExpression') return (value.elements[Number(field)] as Expression | null) ?? undefined;
  if (value.type !== 'ObjectExpression') return undefined;
  const properties = value.properties.filter(property => property.type === 'Property');
  return properties.find(({ key }) => key.type === 'Identifier' && key.name === field)?.value;
}

/** The part of a constant's value that the fields lead to. */
function follow(whole: Expression, [name, ...fields]: readonly string[]): Expression {
  let value = whole;
  for (const field of fields) {
    const part = fieldOf(value, field);
    if (!part) throw new Error(`${name} has no ${fields.join('.')}.`);
    value = part;
  }
  return value;
}

/** One build for each value, and the value that the build has now. */
export function sweep({ modules }: Build, given: Sweep): { builds: Build[]; now: string } {
  const { module, value: whole } = findConstant(modules, given);
  const name = given.path.join('.');
  const target = follow(whole, given.path);
  if (/Object|Array|Function/.test(target.type)) throw new Error(`${name} is no number. Name a field: ${name}.field`);
  const source = modules[module] as string;
  const builds = given.values.map(value => ({
    label: `${name}=${value}`,
    modules: { ...modules, [module]: `${source.slice(0, target.start)}${value}${source.slice(target.end)}` },
  }));
  return { builds, now: `${name}=${source.slice(target.start, target.end)}` };
}
