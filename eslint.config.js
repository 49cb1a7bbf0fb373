import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

// Each layer may import only the ones after it.
const LAYERS = [
  'server',
  'lti',
  'play',
  'auth',
  'store',
  'import',
  'progress',
  'games',
  'questions',
  'base',
];
const PURE_LAYERS = ['import', 'progress', 'games', 'questions'];

const forbid = (regex, message) => ({ regex, message });
const prisma = forbid(
  '^(@prisma/|pg$|pg-|@/lib/store/(generated|database/(client|sql|transaction)$))',
  'Ask lib/store.',
);
const ltijs = forbid('^ltijs', 'Ask lib/lti.');
const pages = forbid('^@/(app|player)/', 'Nothing imports a page.');
const components = forbid('^@/components/', 'lib does not import components.');
const impure = forbid('^(react|next|node:)', 'The rules run anywhere, so they stay pure.');
const restrict = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

function layerRules(layer, position) {
  const above = [...LAYERS.slice(0, position), 'practice-lms'];
  const upward = forbid(`^(@/lib/|(\\.\\./)+)(${above.join('|')})/`, 'Imports run one way.');
  return {
    files: [`lib/${layer}/**`],
    rules: restrict(
      pages,
      components,
      ...(layer === 'server' ? [] : [upward]),
      ...(layer === 'store' ? [] : [prisma]),
      ...(layer === 'lti' ? [] : [ltijs]),
      ...(PURE_LAYERS.includes(layer) ? [impure] : []),
    ),
  };
}

export default defineConfig(
  globalIgnores(['.next', 'dist', 'data', 'lib/store/generated', 'next-env.d.ts', 'test-results']),
  js.configs.recommended,
  typescript.configs.strict,
  {
    rules: {
      'no-undef': 'off',
      // A store function may demand an `_admin` only as proof that the session was checked.
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['{app,bench,components,lib,player,scripts}/**/*.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
    },
  },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['{app,components,player}/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      ...restrict(prisma, ltijs, pages),
    },
  },
  LAYERS.map(layerRules),
  {
    files: ['lib/practice-lms/**'],
    rules: restrict(
      pages,
      components,
      ltijs,
      forbid('^(@/lib/|(\\.\\./)+)lti/', 'The practice LMS checks lib/lti, so shares none of it.'),
    ),
  },
  {
    files: PURE_LAYERS.map((layer) => `lib/${layer}/**`),
    rules: {
      'no-restricted-globals': ['error', 'performance', 'crypto', 'setTimeout', 'fetch'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Draw from the seeded generator.' },
        { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'NewExpression[callee.name="Date"][arguments.length=0]',
          message: 'Take the time as an argument.',
        },
      ],
    },
  },
);
