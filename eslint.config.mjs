import { builtinModules } from 'node:module'
import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import ts from 'typescript-eslint'
import { layers } from './scripts/layers.mjs'

const electron = { regex: '^electron$', message: 'Only the Electron host imports electron.' }
const node = { regex: `^(node:|(${builtinModules.join('|')})$)`, message: 'This folder also runs in a browser.' }
const pinia = { regex: '^pinia$', message: 'The table knows no store.' }

const source = (files, rules) => ({ files, ignores: ['**/*.test.ts', '**/testing/**'], rules })
const without = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] })

export default ts.config(
  { ignores: ['out', 'release', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'vue/require-default-prop': 'off',
    },
  },
  { plugins: { architecture: { rules: { layers } } } },
  source(['src-*/**'], { 'architecture/layers': 'error', ...without(electron) }),
  source(['src-main/hosts/electron/**'], without()),
  source(['src-{shared,renderer}/**', 'src-main/{engine,replay,formats,tutor,teach}/**'], {
    ...without(electron, node),
    'no-restricted-globals': ['error', 'Buffer', 'process', 'require', '__dirname', '__filename', 'setImmediate'],
  }),
  source(['src-renderer/table/**'], without(electron, node, pinia)),
)
