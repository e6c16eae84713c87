import type { z } from 'zod'
import { asProblem, type Problem } from '@shared/text/problem'
import { isObject, MAX_JSON_DEPTH, type JsonPath } from './json'
import { conform } from './schema-problem'

type Holder = Record<PropertyKey, unknown>

/** The object or list that holds the value at `path`, or else the nearest value around it, with its key there. */
function holderOf(root: Holder, path: JsonPath): [Holder, PropertyKey] {
  let [holder, key] = [root, path[0]]
  for (const next of path.slice(1)) {
    const inner = holder[key]
    if (!inner || typeof inner !== 'object' || !Object.hasOwn(inner, next)) break
    ;[holder, key] = [inner as Holder, next]
  }
  return [holder, key]
}

/**
 * As `conform`, but it leaves out the least that makes `value` sound, changing it in place, and gives the first fault.
 * `fallback` fills in for a field that has to be there. Throws for a value of another shape or version.
 */
export function salvage<Value>(
  schema: z.ZodType<Value>,
  value: unknown,
  fallback: Value,
): { value: Value; fault?: Problem } {
  let fault: Problem
  try {
    return { value: conform(schema, value) }
  } catch (error) {
    fault = asProblem(error)
  }
  if (!isObject(value) || !isObject(fallback)) throw fault
  if (typeof value.version === 'number' && value.version !== fallback.version) throw fault

  // Leaving out a field can make what holds it unsound, so this works outwards.
  for (let pass = 0; pass < MAX_JSON_DEPTH; pass++) {
    const result = schema.safeParse(value)
    if (result.success) return { value: result.data, fault }
    const paths = result.error.issues.flatMap((issue) =>
      issue.code === 'unrecognized_keys' ? issue.keys.map((key) => [...issue.path, key]) : [issue.path],
    )
    const places: [Holder, PropertyKey][] = paths.map((path) => holderOf(value, path))
    for (const [holder, key] of places) {
      if (holder === value && !Object.hasOwn(value, key)) holder[key] = structuredClone((fallback as Holder)[key])
      else Reflect.deleteProperty(holder, key)
    }
    for (const list of new Set<unknown>(places.map(([holder]) => holder))) {
      if (!Array.isArray(list)) continue
      const kept = Object.values(list)
      list.length = 0
      for (const item of kept) list.push(item)
    }
  }
  throw fault
}
