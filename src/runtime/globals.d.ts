// What the game provides and @types/screeps leaves out.
declare const console: { log(line: string): void };
declare function require(module: string): unknown;
declare const global: object;
