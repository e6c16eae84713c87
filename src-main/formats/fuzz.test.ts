import { expect, test } from 'vitest'
import { fuzzOnce, READERS } from './testing/fuzz'

const CASES = 200

test.each(Object.keys(READERS))('a damaged %s is read rightly or refused in words', async (name) => {
  let read = 0
  for (let seed = 0; seed < CASES; seed++) read += Number(await fuzzOnce(name, seed))
  // Damage that no reader could let through would leave its checks untried.
  expect(read).toBeGreaterThan(CASES / 25)
})
