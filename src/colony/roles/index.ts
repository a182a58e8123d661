import type { Role } from '../role';
import { auxiliary } from './auxiliary';
import { builder } from './builder';
import { defender } from './defender';
import { digger } from './digger';
import { filler } from './filler';
import { guard } from './guard';
import { hauler } from './hauler';
import { mason } from './mason';
import { miner } from './miner';
import { porter } from './porter';
import { reserver } from './reserver';
import { scout } from './scout';
import { settler } from './settler';
import { steward } from './steward';
import { upgrader } from './upgrader';

/** In the order in which they act, and in which they are offered a creep that has no role. */
export const ROLES: readonly Role[] = [
  defender,
  miner,
  filler,
  steward,
  porter,
  hauler,
  upgrader,
  builder,
  mason,
  digger,
  reserver,
  scout,
  guard,
  settler,
  auxiliary,
];
