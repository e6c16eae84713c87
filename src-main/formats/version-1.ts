import { isObject } from './json'

// A version 1 file may hold a field of somebody else's under a name that version 2 has given a meaning. It had no
// effect then, so it has none now: it waits on a shelf, and goes back whenever the file is written as version 1.

const SHELF = 'version1Fields'

type Fields = Record<string, unknown>

export function shelve(fields: Fields, names: readonly string[]): Fields {
  const entries = Object.entries(fields)
  const clashing = entries.filter(([name]) => names.includes(name))
  if (clashing.length === 0) return fields
  const shelf = { ...(isObject(fields[SHELF]) && fields[SHELF]), ...Object.fromEntries(clashing) }
  return { ...Object.fromEntries(entries.filter(([name]) => !names.includes(name))), [SHELF]: shelf }
}

export function unshelve<Given extends Fields>(fields: Given): Given {
  const { [SHELF]: shelf, ...rest } = fields
  return isObject(shelf) ? ({ ...rest, ...shelf } as Given) : fields
}
