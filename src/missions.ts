import { covering } from './defence/barriers/covering';
import { fortifying } from './defence/barriers/fortifying';
import { defending } from './defence/defenders/defending';
import { relieving } from './defence/defenders/relief';
import { lookingAround, picketing, watching } from './defence/pickets/pickets';
import { building } from './economy/building/building';
import { demolishing } from './economy/building/demolishing';
import { opening } from './economy/building/opening';
import { clearingSites } from './economy/building/paving';
import { filling } from './economy/hauling/filling';
import { hauling } from './economy/hauling/hauling';
import { mining } from './economy/mining/mining';
import { pioneering } from './economy/raising/pioneering';
import { supplying } from './economy/raising/supplying';
import { guarding } from './economy/remotes/guarding';
import { reserving } from './economy/remotes/reserving';
import { scouting } from './economy/remotes/scouting';
import { securing } from './economy/remotes/securing';
import { signing } from './economy/signing';
import { upgrading } from './economy/upgrading';
import { abandoning } from './expansion/abandoning';
import { claiming } from './expansion/claiming';
import { expanding } from './expansion/expanding';
import { sending } from './expansion/sending';
import { temple } from './expansion/temple';
import { visitLabs } from './industry/boosting';
import { chaining } from './industry/chaining';
import { cleanup } from './industry/cleanup';
import { hub } from './industry/hub';
import { labs } from './industry/labs';
import { minerals } from './industry/minerals';
import { safeModes } from './industry/safe-modes';
import { idle } from './mission/idle';
import type { Preparation } from './mission/manager';
import type { MissionType } from './mission/mission';
import { prepareNewcomer, recover } from './mission/preparations';
import { bank, choosingBanks } from './power/banks';
import { choosingDeposits, deposit } from './power/deposits';
import { levelling, operating } from './power/operators';
import { downgrading } from './squad/aftermath';
import { looting } from './squad/looting';
import { ordering } from './squad/manager';
import { squad } from './squad/mission';
import { nuking } from './squad/nuking';
import { retaliating } from './squad/retaliation';
import { delivering } from './trade/delivering';
import { trading } from './trade/market';
import { pixels } from './trade/pixels';
import { sharing } from './trade/sharing';

/**
 * Every kind of mission, in the order in which they plan and act. One that gives errands comes before those whose creeps
 * run them.
 */
export const MISSIONS: readonly MissionType[] = [
  // Defence and war
  defending,
  covering,
  relieving,
  nuking,
  retaliating,
  ordering,
  squad,
  operating,
  // A colony's own work
  mining,
  filling,
  hub,
  labs,
  cleanup,
  building,
  fortifying,
  hauling,
  upgrading,
  minerals,
  safeModes,
  signing,
  opening,
  demolishing,
  clearingSites,
  // The remotes
  reserving,
  scouting,
  guarding,
  securing,
  // New colonies
  expanding,
  claiming,
  sending,
  pioneering,
  supplying,
  abandoning,
  temple,
  // Farther afield
  picketing,
  lookingAround,
  watching,
  looting,
  downgrading,
  choosingBanks,
  bank,
  choosingDeposits,
  deposit,
  // The account's goods
  sharing,
  delivering,
  trading,
  chaining,
  levelling,
  pixels,
  // It takes the creeps that all the others leave.
  idle,
];

/** What a creep has to do before it can work, in this order. */
export const PREPARATIONS: readonly Preparation[] = [prepareNewcomer, visitLabs, recover];
