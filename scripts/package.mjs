// Makes this system's desktop packages in release/. Arguments go to electron-builder.
import { spawnSync } from 'node:child_process'
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const project = join(import.meta.dirname, '..')
const manifest = JSON.parse(readFileSync(join(project, 'package.json'), 'utf8'))
const { name, productName, version, description, license, main } = manifest

// electron-builder refuses a manifest that depends on Electron, which a copy installed by npm has to.
// All else is bundled, so the stage holds nothing but the build.
const stage = mkdtempSync(join(tmpdir(), 'jungle-brunch-stage-'))
cpSync(join(project, 'out'), join(stage, 'out'), { recursive: true })
const author = 'The Jungle Brunch app contributors'
writeFileSync(
  join(stage, 'package.json'),
  JSON.stringify({ name, productName, desktopName: `${name}.desktop`, version, description, author, license, main }),
)

const builder = createRequire(import.meta.url).resolve('electron-builder/cli.js')
const settings = ['--projectDir', stage, '--config', join(project, 'packaging/builder.mjs'), '--publish', 'never']
const { status } = spawnSync(process.execPath, [builder, ...settings, ...process.argv.slice(2)], {
  cwd: stage,
  stdio: 'inherit',
})
rmSync(stage, { recursive: true, force: true })
process.exit(status ?? 1)
