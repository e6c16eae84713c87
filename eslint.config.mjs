import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import ts from 'typescript-eslint'

const folder = (name) => ({ regex: `(^|/)${name}(/|$)`, message: 'Imports run one way: see docs/architecture.md.' })
const electron = { regex: '^electron$', message: 'Only the Electron host imports electron.' }
const node = { regex: '^node:', message: 'This layer does no I/O.' }
const above = (...names) => names.map((name) => folder(`\\.\\./${name}`))

const layer = (files, patterns) => ({
  files: [files],
  ignores: ['**/*.test.ts', '**/testing/**'],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
})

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
  layer('src-shared/**', [electron, node, folder('src-main'), folder('src-renderer')]),
  layer('src-renderer/**', [electron, node, folder('src-main')]),
  layer('src-renderer/table/**', [electron, node, folder('src-main'), folder('pinia'), ...above('shell')]),
  layer('src-main/engine/**', [electron, node, ...above('analysis', 'tutor', 'library', 'app', 'hosts')]),
  layer('src-main/analysis/**', [electron, ...above('tutor', 'library', 'app', 'hosts')]),
  layer('src-main/tutor/**', [electron, ...above('library', 'app', 'hosts')]),
  layer('src-main/library/**', [electron, ...above('tutor', 'app', 'hosts')]),
  layer('src-main/app/**', [electron, ...above('hosts')]),
  layer('src-main/hosts/{cli,browser}/**', [electron]),
)
