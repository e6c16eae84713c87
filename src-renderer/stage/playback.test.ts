import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { shallowRef } from 'vue'
import { usePlayback } from './playback'

const momentsOf = (...kinds) => kinds.map((kind) => ({ step: { kind } }))
const aWhile = () => vi.advanceTimersByTimeAsync(60_000)

function started(moments, pace) {
  const playback = usePlayback(moments, { dwell: () => 1000, ...pace })
  playback.playFrom(0)
  return playback
}

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

it('catches up with a live game, and plays moments that arrive later', async () => {
  const moments = shallowRef(momentsOf('setup', 'draw'))
  const { atEnd, index } = started(moments, { live: true })
  await aWhile()
  expect(atEnd.value).toBe(true)
  moments.value = [...moments.value, ...momentsOf('play', 'reveal')]
  expect([atEnd.value, index.value]).toEqual([false, 2])
  await aWhile()
  expect([atEnd.value, index.value]).toEqual([true, 3])
})

it('waits where it is held, even when told to skip', async () => {
  const holdsAt = ({ step }) => step.kind === 'hunt'
  const { index, held, skip } = started(momentsOf('draw', 'hunt', 'eat', 'hunt', 'eat'), { live: true, holdsAt })
  await aWhile()
  expect([index.value, held.value]).toEqual([1, true])
  skip()
  await aWhile()
  expect([index.value, held.value]).toEqual([3, true])
})

it('stays on a step that somebody has gone back to', async () => {
  const { index, atEnd, goTo, resume } = started(momentsOf('draw', 'play', 'play'), { live: true })
  await aWhile()
  goTo(0)
  await aWhile()
  expect(index.value).toBe(0)
  resume()
  await aWhile()
  expect(atEnd.value).toBe(true)
})

it('gives the opening table its whole time after each rewind, and stops at the last moment', async () => {
  const { moment, motion, playing, rewind } = started(momentsOf('reveal', 'eat'), { openingMs: 500 })
  for (let times = 0; times < 2; times++) {
    rewind({ play: true })
    await vi.advanceTimersByTimeAsync(400)
    expect(moment.value).toBeUndefined()
  }
  await vi.advanceTimersByTimeAsync(100)
  expect([moment.value.step.kind, motion.value]).toEqual(['reveal', 'forward'])
  await aWhile()
  expect([moment.value.step.kind, playing.value]).toEqual(['eat', false])
})
