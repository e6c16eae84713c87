// The ESLint rule that holds the architecture: see "Folders" in docs/architecture.md.
import { statSync } from 'node:fs'
import { dirname, join, relative, sep } from 'node:path'

const ROOT = join(import.meta.dirname, '..')

/** By folder, its subfolders in order. Each may import those listed before it; one that is not listed, any that is. */
const ORDER = {
  '': 'src-shared',
  'src-shared': 'text game record words settings picture api',
  'src-shared/words': 'narration rulebook',
  'src-shared/picture': 'art layout',
  'src-main': 'engine replay formats tutor teach analysis export storage app hosts',
  'src-main/analysis': 'search bots review puzzles workers',
  'src-main/tutor': 'questions course',
  'src-main/app': 'practice library referee games habits',
  'src-main/hosts': 'browser cli',
  'src-renderer': 'base table stage screens shell',
  'src-renderer/stage': 'pickers',
  'src-renderer/screens': 'rules play entry referee learn watch',
  'src-renderer/screens/watch': 'branches notes review',
  'src-renderer/screens/shop': 'box teach',
  'src-renderer/screens/shop/teach': 'slide companion',
}

function faultOf(from, to) {
  const fork = from.findIndex((name, depth) => name !== to[depth])
  if (to[fork] === 'engine' && to.length > fork + 1) return 'Import the engine by its index.'
  if (fork < 0 || fork === to.length || fork === from.length - 1) return undefined
  const order = (ORDER[from.slice(0, fork).join('/')] ?? '').split(' ')
  const rank = (name) => (order.includes(name) ? order.indexOf(name) : Infinity)
  const isFolder = statSync(join(ROOT, ...to.slice(0, fork + 1)), { throwIfNoEntry: false })?.isDirectory()
  if (isFolder && rank(to[fork]) >= rank(from[fork])) return `${from[fork]}/ may not import ${to[fork]}/.`
}

export const layers = {
  create(context) {
    const parts = (path) => relative(ROOT, path).split(sep)
    const check = ({ source }) => {
      const name = String(source?.value)
      if (!/^(\.|@shared\/)/.test(name)) return
      const target = name.startsWith('.') ? join(dirname(context.filename), name) : join(ROOT, 'src-' + name.slice(1))
      const message = faultOf(parts(context.filename), parts(target))
      if (message) context.report({ node: source, message })
    }
    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check }
  },
}
