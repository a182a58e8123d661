import { covering } from './defence/barriers/covering';
import { defending } from './defence/defenders/defending';
import { fortifying } from './defence/barriers/fortifying';
import { guarding } from './economy/remotes/guarding';
import { building } from './economy/building/building';
import { filling } from './economy/hauling/filling';
import { hauling } from './economy/hauling/hauling';
import { mining } from './economy/mining/mining';
import { reserving } from './economy/remotes/reserving';
import { scouting } from './economy/remotes/scouting';
import { signing } from './economy/signing';
import { upgrading } from './economy/upgrading';
import { bank } from './power/banks';
import { claiming } from './expansion/claiming';
import { deposit } from './power/deposits';
import { watching } from './defence/pickets/pickets';
import { pioneering } from './economy/raising/pioneering';
import { supplying } from './economy/raising/supplying';
import { visitLabs } from './industry/boosting';
import { cleanup } from './industry/cleanup';
import { hub } from './industry/hub';
import { labs } from './industry/labs';
import { minerals } from './industry/minerals';
import { safeModes } from './industry/safe-modes';
import { idle } from './mission/idle';
import type { Preparation } from './mission/manager';
import type { MissionType } from './mission/mission';
import { prepareNewcomer, recover } from './mission/preparations';
import { downgrading } from './squad/aftermath';
import { looting } from './squad/looting';
import { squad } from './squad/mission';

/** Every kind of mission, in the order in which they plan and act. */
export const MISSIONS: readonly MissionType[] = [
  defending,
  squad,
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
  reserving,
  scouting,
  guarding,
  claiming,
  pioneering,
  supplying,
  watching,
  looting,
  downgrading,
  bank,
  deposit,
  // `covering` borrows workers, and acts after their own missions so that its intents replace theirs.
  covering,
  idle,
];

/** What a creep has to do before it can work, in this order. */
export const PREPARATIONS: readonly Preparation[] = [prepareNewcomer, visitLabs, recover];
