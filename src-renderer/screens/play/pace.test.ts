import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { shallowRef } from 'vue'
import { usePace } from './pace'

const momentsOf = (...kinds) => kinds.map((kind) => ({ step: { kind } }))
const aWhile = () => vi.advanceTimersByTimeAsync(60_000)

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

it('starts by itself, catches up, and plays moments that arrive later', async () => {
  const moments = shallowRef(momentsOf('setup', 'draw'))
  const pace = usePace(
    moments,
    () => 1,
    () => false,
  )
  await aWhile()
  expect(pace.live.value).toBe(true)
  moments.value = [...moments.value, ...momentsOf('play', 'reveal')]
  expect([pace.live.value, pace.index.value, pace.furthest.value]).toEqual([false, 2, 2])
  await aWhile()
  expect([pace.live.value, pace.index.value]).toEqual([true, 3])
})

it('waits where it is held, even when told to skip', async () => {
  const moments = shallowRef(momentsOf('draw', 'hunt', 'eat', 'hunt', 'eat'))
  const pace = usePace(
    moments,
    () => 1,
    ({ step }) => step.kind === 'hunt',
  )
  await aWhile()
  expect([pace.index.value, pace.held.value]).toEqual([1, true])
  pace.skip()
  await aWhile()
  expect([pace.index.value, pace.held.value]).toEqual([3, true])
})

it('stays on a step that somebody has gone back to', async () => {
  const pace = usePace(
    shallowRef(momentsOf('draw', 'play', 'play')),
    () => 1,
    () => false,
  )
  await aWhile()
  pace.lookAt(0)
  await aWhile()
  expect([pace.index.value, pace.furthest.value]).toEqual([0, 2])
  pace.toggle()
  await aWhile()
  expect(pace.live.value).toBe(true)
})
