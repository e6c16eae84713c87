// What electron-builder makes of the staged folder. Paths are relative to that folder.
import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'

const project = join(import.meta.dirname, '..')
const { dependencies, license } = JSON.parse(readFileSync(join(project, 'package.json'), 'utf8'))

/** An unpacked Electron to use in place of the download. */
const electronDist = process.env.ELECTRON_DIST ? resolve(project, process.env.ELECTRON_DIST) : undefined

const NOTICES = [
  { from: join(project, 'LICENSE'), to: 'LICENSE.txt' },
  { from: join(project, 'out/THIRD-PARTY-NOTICES.txt'), to: 'THIRD-PARTY-NOTICES.txt' },
]

export default {
  appId: 'app.jungle-brunch',
  copyright: `${/^Copyright .*/m.exec(readFileSync(join(project, 'LICENSE'), 'utf8'))[0]}, ${license} licence`,
  directories: { output: join(project, 'release') },
  artifactName: 'jungle-brunch-${version}-${os}-${arch}.${ext}',
  icon: 'out/renderer/icon.png',
  // Chromium always takes a font's WOFF2 file, and the command line needs plain Node.
  files: ['out/*/**', '!**/*.woff', '!out/main/{cli,launch-*}.js'],
  electronLanguages: ['en', 'en-US', 'zh-TW', 'zh_TW'],
  electronDist,
  electronVersion: electronDist ? readFileSync(join(electronDist, 'version'), 'utf8').trim() : dependencies.electron,
  npmRebuild: false,
  publish: null,
  fileAssociations: [
    {
      ext: 'jbrunch',
      name: 'JungleBrunch.Game',
      description: 'Jungle Brunch game',
      mimeType: 'application/x-jungle-brunch',
      role: 'Viewer',
      rank: 'Owner',
    },
  ],
  // Cookie encryption stays off: there are no cookies, and it would ask for the user's keychain.
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    resetAdHocDarwinSignature: true,
  },

  win: {
    target: ['nsis', 'zip'],
    artifactName: 'jungle-brunch-${version}-windows-${arch}-portable.${ext}',
    extraFiles: [...NOTICES, { from: join(project, 'packaging/no-gpu.cmd'), to: 'Jungle Brunch (no GPU).cmd' }],
  },
  // It installs for one user, so it needs no administrator.
  nsis: {
    artifactName: 'jungle-brunch-${version}-windows-${arch}-setup.${ext}',
    perMachine: false,
    installerLanguages: ['en_US', 'zh_TW'],
    differentialPackage: false,
  },

  mac: {
    target: [{ target: 'dmg', arch: ['arm64', 'x64'] }],
    category: 'public.app-category.card-games',
    extraResources: NOTICES,
    // With no certificate the signature is ad hoc, and the hardened runtime would refuse Electron's own libraries.
    identity: '-',
    hardenedRuntime: false,
  },
  dmg: { writeUpdateInfo: false },

  linux: {
    target: ['AppImage', 'tar.gz'],
    executableName: 'jungle-brunch',
    syncDesktopName: true,
    category: 'Game;CardGame',
    extraFiles: NOTICES,
  },
}
