export const UPGRADE_RANGE = 3;
export const BUILD_RANGE = 3;
export const REACTION_RANGE = 2;

/** How far a ranged attack carries. */
export const RANGED_REACH = 3;

/** The ticks for a step on swamp, for a creep that has one MOVE for each other part. */
export const SWAMP_TICKS = 5;
