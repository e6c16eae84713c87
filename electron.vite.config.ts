import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { license, notices } from './packaging/notices'
import { pocket } from './packaging/pocket'

const alias = { '@shared': resolve('src-shared') }

// CommonJS, Node 18 and Chrome 114 keep the app running on every Electron from 25 on.
const output = { format: 'cjs', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' } as const

export default defineConfig({
  main: {
    resolve: { alias },
    build: {
      target: 'node18',
      license,
      rolldownOptions: {
        input: {
          electron: 'src-main/hosts/electron/main.ts',
          cli: 'src-main/hosts/cli/main.ts',
          worker: 'src-main/analysis/workers/worker.ts',
          // Required only when a file is not UTF-8, so it has to be a file of its own.
          jschardet: 'node_modules/jschardet/build/index.js',
          // Piscina starts its threads from a worker.js beside itself.
          'piscina/worker': 'node_modules/piscina/dist/worker.js',
        },
        // Piscina's optional native module, for thread priorities that the app does not set.
        external: ['@napi-rs/nice', 'jschardet'],
        // One of Koa's dependencies wraps its deprecated functions with it.
        checks: { eval: false, bundlerTimings: false },
        output: {
          ...output,
          exports: 'named',
          paths: { jschardet: './jschardet.js' },
          banner: (chunk) => (chunk.name === 'cli' ? '#!/usr/bin/env node' : ''),
          // A call between chunks goes through a getter, which the search cannot afford.
          codeSplitting: {
            groups: [
              { name: 'piscina/pool', test: /piscina[\\/]dist[\\/](?!worker\.js)/, priority: 1 },
              { name: 'engine', test: /src-main[\\/](engine|analysis)[\\/](?!workers[\\/]worker)/ },
            ],
          },
        },
      },
    },
  },
  preload: {
    resolve: { alias },
    build: {
      target: 'node18',
      license,
      rolldownOptions: { input: { preload: 'src-main/hosts/electron/preload.ts' }, output },
    },
  },
  renderer: {
    root: 'src-renderer',
    resolve: { alias },
    plugins: [vue(), pocket(), notices()],
    build: {
      target: 'chrome114',
      license,
      minify: true,
      // Chunks load from the disk, not over a network.
      chunkSizeWarningLimit: 2000,
      // The content security policy forbids inlined fonts.
      assetsInlineLimit: 0,
      rolldownOptions: { input: resolve('src-renderer/index.html'), checks: { bundlerTimings: false } },
    },
  },
})
