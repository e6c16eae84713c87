import fc from 'fast-check'
import { expect, test } from 'vitest'
import { inlineJson } from './json'

test('a value on one line is spaced between its parts, and never inside its text', () => {
  expect(inlineJson({ 'a:': ['小,明', '\\', '":,', {}], b: [] })).toBe(
    '{"a:": ["小,明", "\\\\", "\\":,", {}], "b": []}',
  )
  const readsBack = (value) => JSON.stringify(JSON.parse(inlineJson(value))) === JSON.stringify(value)
  fc.assert(fc.property(fc.jsonValue({ stringUnit: 'binary' }), readsBack), { seed: 1 })
})
