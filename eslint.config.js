import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** The core, in layers. Each imports only from those before it. */
const CORE = 'util grid rules runtime world threat planner movement colony logistics mission stock combat'.split(' ');
/** The features stand side by side: each imports from the core, and from no other feature. */
const FEATURES = 'economy industry trade power expansion defence squad alliance'.split(' ');
/** These may import from every feature, as may main.ts. */
const TOP = ['account', 'ui'];
const LAYERS = [...CORE, ...FEATURES, ...TOP];
const PURE_LAYERS = ['util', 'grid', 'rules'];
const GAME_STATE = ['Game', 'Memory', 'RawMemory', 'InterShardMemory', 'global', 'globalThis'];

const PROTOTYPE_PATCHES = [
  "MemberExpression[property.name='prototype']",
  "MemberExpression[property.value='prototype']",
  "MemberExpression[property.name='__proto__']",
  "MemberExpression[property.name='setPrototypeOf']",
  "ObjectPattern > Property[key.name='prototype']",
].map(selector => ({ selector, message: 'Leave prototypes alone: write a function that takes the object.' }));

/** The game's methods that answer with a code. */
const INTENTS =
  `activateSafeMode attack attackController boostCreep build cancel cancelOrder changeOrderPrice claimController createConstructionSite createOrder deal
  destroy dismantle drop enableRoom extendOrder generatePixel generateSafeMode harvest heal launchNuke move notifyWhenAttacked observeRoom pickup
  processPower produce rangedAttack rangedHeal rangedMassAttack recycleCreep remove renew repair reserveController
  runReaction send setPublic signController spawn spawnCreep suicide transfer transferEnergy unclaim upgrade upgradeController usePower
  withdraw`.split(/\s+/);

const UNREAD_CODES = {
  selector: `:not(VariableDeclarator, CallExpression[callee.name='accepted'], LogicalExpression[operator='??']) > CallExpression[callee.property.name=/^(${INTENTS.join('|')})$/]`,
  message: 'Give the intent with act(), so that a refusal is reported.',
};

function layer(name, index) {
  const allowed = FEATURES.includes(name) ? [...CORE, name] : LAYERS.slice(0, index + 1);
  const forbidden = [...LAYERS.filter(other => !allowed.includes(other)), 'main', 'missions'].join('|');
  const patterns = [
    {
      regex: `^(\\./)?(\\.\\./)+(src/)?(${forbidden})(/|\\.[jt]s$|$)`,
      message: `src/${name} imports only from: ${allowed.join(', ')}.`,
    },
    { regex: '^(\\.\\./)+(sim|test)/', message: 'The bot runs in the game, without the simulator or the tests.' },
  ];
  const impure = GAME_STATE.map(global => ({ name: global, message: `src/${name} is pure: take it as an argument.` }));
  return {
    files: [`src/${name}/**/*.ts`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      ...(PURE_LAYERS.includes(name)
        ? { 'no-restricted-globals': ['error', ...impure] }
        : { 'no-restricted-syntax': ['error', ...PROTOTYPE_PATCHES, UNREAD_CODES] }),
    },
  };
}

export default defineConfig(
  { ignores: ['dist', 'lib', '.world'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    rules: {
      eqeqeq: 'error',
      'max-lines': ['error', 300],
      'no-restricted-syntax': ['error', ...PROTOTYPE_PATCHES],
    },
  },
  {
    files: ['src/**/*.ts', 'sim/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-nested-ternary': 'error',
    },
  },
  // The game's `require` is the only way to load a module that may be missing.
  { files: ['src/**'], rules: { '@typescript-eslint/no-require-imports': ['error', { allow: ['\\.(map|json)$'] }] } },
  // Chai asserts with properties, as in `expect(x).to.be.empty`.
  { files: ['test/**'], rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
  LAYERS.map(layer),
  {
    files: ['src/**/*.ts'],
    ignores: ['src/main.ts', 'src/missions.ts', ...LAYERS.map(name => `src/${name}/**`)],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: 'Program', message: 'Put this file in a layer or a feature, or add one to CORE or FEATURES.' },
      ],
    },
  },
);
