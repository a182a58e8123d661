/** The RCL at which things begin to pay, where that is later than the game allows them. */
export const FROM_RCL = {
  /** Five extensions cost a third of the energy for RCL 3, and pay nothing back before it. */
  extension: 3,
  /** A container costs 5,000 to save one energy a tick. */
  container: 4,

  /** Haulers are at full speed on plain without roads. */
  road: 5,
  /** A new room's safe mode lasts until about this RCL. */
  rampart: 5,
  mineral: 6,
  /** Only a siege needs outer ramparts and the walkway. */
  outerRampart: 6,
  walkway: 7,
  /** A tile of tunnel costs 45,000, which holds back the terminal and the labs if it is spent earlier. */
  tunnel: 7,
};
