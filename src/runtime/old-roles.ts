/** The names that roles had in Memory format 1. Creeps' names and the stats still use them. */
export const OLD_ROLES: Readonly<Record<string, string | undefined>> = {
  steward: 'hubManager',
  porter: 'labTech',
  mason: 'wallRepairer',
  digger: 'mineralMiner',
  settler: 'pioneer',
};
