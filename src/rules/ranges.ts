export const UPGRADE_RANGE = 3;
export const BUILD_RANGE = 3;
export const REACTION_RANGE = 2;
