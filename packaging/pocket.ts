import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { build, transformWithOxc, type LogLevel, type Plugin } from 'vite'
import { POCKET_FILES } from '../src-shared/settings/pocket-edition'
import { license, noticesOf } from './notices'

const OUT = 'out/pocket'
const WORKER = 'src-main/hosts/pocket/offline.ts'

/**
 * One classic script holds the whole edition. So a page that has loaded needs the connection no more, even where it
 * may have no service worker, and it also opens from a disk. Each screen's code still runs only when it is first shown.
 */
async function buildPocket(logLevel?: LogLevel): Promise<void> {
  await build({
    configFile: false,
    logLevel,
    publicDir: false,
    resolve: { alias: { '@shared': resolve('src-shared') } },
    plugins: [vue()],
    define: { __VUE_OPTIONS_API__: false },
    build: {
      outDir: OUT,
      target: ['chrome114', 'safari16.4', 'firefox115'],
      license,
      cssCodeSplit: false,
      modulePreload: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: {
        input: 'packaging/pocket-entry.ts',
        checks: { bundlerTimings: false },
        transform: {
          define: {
            // Vite's loader of chunks names it, and there are none to load.
            'import.meta': '{}',
            // A UMD library asks this before it exports anything.
            'typeof require': '"function"',
          },
        },
        output: { format: 'iife', entryFileNames: POCKET_FILES.script, assetFileNames: POCKET_FILES.styles },
      },
    },
  })
  const { code } = await transformWithOxc(readFileSync(WORKER, 'utf8'), WORKER)
  writeFileSync(join(OUT, POCKET_FILES.offline), code.replace(/^export \{\};$/m, ''))
  copyFileSync('src-renderer/public/icon.png', join(OUT, POCKET_FILES.icon))
  const heading = `${readFileSync('LICENSE', 'utf8')}\nThe pocket edition of Jungle Brunch contains the works below, each under its own licence.`
  writeFileSync(join(OUT, POCKET_FILES.notices), noticesOf(heading, ['pocket']))
}

/** Builds the pocket edition, which the app hands out, along with the renderer. */
export function pocket(): Plugin {
  let logLevel: LogLevel | undefined
  return {
    name: 'pocket',
    apply: 'build',
    configResolved: (config) => void (logLevel = config.logLevel),
    generateBundle: () => buildPocket(logLevel),
  }
}
