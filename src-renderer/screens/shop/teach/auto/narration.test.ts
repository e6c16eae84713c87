// The real script, told through a stand-in for the system's speech, on a fake clock.
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { effectScope, ref, shallowRef } from 'vue'
import { OUR_SCRIPT } from '@shared/words/teach/own-script'
import { clockOf, GAP_MS, readingMs, speakingMs } from '@shared/words/teach/pacing'
import { selfRunningParts } from '../../../../../src-main/teach/self-running'
import { STANDARD } from '../../../../../src-main/tutor/position'
import { startOf, useNarration } from './narration'
import { Speaker } from './speaker'

const VOICES = ['en-GB', 'zh-TW'].map((lang) => ({ name: lang, lang, localService: true, default: false }))

const MANNERS = {
  speaks: (utterance) => (utterance.onstart(), setTimeout(utterance.onend, speakingMs(utterance.text))),
  errors: (utterance) => setTimeout(utterance.onerror, 10),
  'never starts': () => undefined,
  'never ends': (utterance) => utterance.onstart(),
  'ends at once': (utterance) => setTimeout(utterance.onend, 10),
  throws: () => {
    throw new TypeError('not a voice')
  },
}

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())
const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000)

function teach({
  language = 'en',
  players = 4,
  voices = VOICES,
  manner = 'speaks',
  hasSpeech = true,
  muted = false,
} = {}) {
  const system = { voices, heard: [], speaking: undefined, timer: undefined }
  const synthesis = {
    getVoices: () => system.voices,
    speak(utterance) {
      system.heard.push(utterance)
      system.speaking = utterance
      system.timer = MANNERS[manner](utterance)
    },
    cancel() {
      clearTimeout(system.timer)
      system.speaking?.onerror()
      system.speaking = undefined
    },
  }
  const parts = selfRunningParts({ house: STANDARD, players }, OUR_SCRIPT, [language])
  const place = shallowRef({ ...startOf(players), muted })
  const isTeller = ref(true)
  const onEnd = vi.fn(() => (place.value = undefined))
  const scope = effectScope()
  onTestFinished(() => scope.stop())
  const speaker = new Speaker(hasSpeech ? { synthesis, utterance: (text) => ({ text }) } : undefined)
  const narration = scope.run(() =>
    useNarration({
      place,
      parts: () => parts,
      language: () => language,
      speaker,
      isTeller: () => isTeller.value,
      onEnd,
    }),
  )

  /** Plays as a table that takes the time allowed, and gives the seconds that passed. */
  async function playUntil(isThere) {
    const began = Date.now()
    await pass(0)
    while (!isThere()) {
      if (narration.isWaiting.value) {
        await pass(narration.part.value.wait.seconds)
        narration.next()
        await pass(0)
      } else if (vi.getTimerCount() === 0) throw new Error(`stuck at ${JSON.stringify(place.value)}`)
      else await vi.advanceTimersToNextTimerAsync().then(() => pass(0))
    }
    return (Date.now() - began) / 1000
  }
  const reach = (id) => playUntil(() => place.value.part === id)
  return {
    ...narration,
    system,
    parts,
    place,
    isTeller,
    onEnd,
    scope,
    playUntil,
    reach,
    said: () => system.heard.map(({ text }) => text),
  }
}

test.each([
  ['en', 2, speakingMs],
  ['zh-TW', 5, speakingMs],
  ['en', 5, readingMs],
  ['zh-TW', 3, readingMs],
])('in %s for %i it keeps to the script’s clock, by %o', async (language, players, pace) => {
  const run = teach({ language, players, hasSpeech: pace === speakingMs })
  const clock = clockOf(run.parts, language, pace)
  const dealt = await run.reach('goal')
  expect(dealt).toBeCloseTo(clock.cardsInHand, 1)
  expect(dealt + (await run.reach('first-play'))).toBeCloseTo(clock.firstRound, 1)

  await run.playUntil(() => !run.place.value)
  expect(run.onEnd.mock.calls).toEqual([[players]])
  const script = run.parts.flatMap(({ lines }) => lines.map(({ text }) => text[language]))
  expect(run.said()).toEqual(pace === speakingMs ? script : [])
  for (const { voice, lang } of run.system.heard)
    expect([voice.lang, lang]).toEqual(Array(2).fill(expect.stringContaining(language)))
})

test('it waits for the table for as long as that takes', async () => {
  const run = teach()
  await pass(3600)
  expect([run.place.value.part, run.isWaiting.value, vi.getTimerCount()]).toEqual(['hands', true, 0])
})

test.each([{ paused: true }, { asking: 'tiger' }])(
  '%o silences it, and it goes on from the same sentence',
  async (hold) => {
    const run = teach()
    await run.reach('feed')
    await run.playUntil(() => run.place.value.line === 1)
    await pass(1)
    const before = run.said()
    run.change(hold)
    await pass(600)
    expect(run.system.speaking).toBeUndefined()
    expect(run.said()).toEqual(before)
    expect(run.place.value).toMatchObject({ part: 'feed', line: 1 })

    run.change({ paused: false, asking: undefined })
    await run.reach('feed 2')
    expect(run.said()).toEqual([...before, before.at(-1), run.line.value.text.en])
  },
)

test('pausing again and again is not held against the voice', async () => {
  const run = teach()
  for (const paused of [true, false, true, false, true, false]) {
    await pass(0.2)
    run.change({ paused })
  }
  await pass(0.2)
  expect(run.said()).toHaveLength(4)
  expect(run.place.value.voiceless).toBeUndefined()
})

test('back goes to the start of the part, and then to the part before', async () => {
  const run = teach()
  await run.reach('play')
  await run.playUntil(() => run.place.value.line === 1)
  run.back()
  expect(run.place.value).toMatchObject({ part: 'play', line: 0 })
  run.back()
  await pass(0)
  expect(run.said().at(-1)).toBe('Your animals are hungry.')
})

test('a window that is not the teller, or has closed, is silent and moves nothing', async () => {
  const run = teach()
  await pass(0.5)
  run.isTeller.value = false
  await pass(60)
  expect([run.system.speaking, run.place.value.line]).toEqual([undefined, 0])
  run.isTeller.value = true
  await pass(0.5)
  run.scope.stop()
  await pass(60)
  expect([run.system.speaking, run.place.value.line]).toEqual([undefined, 0])
})

test('with no offline voice it says so once, and a voice that comes late is used', async () => {
  const run = teach({ voices: [{ ...VOICES[0], localService: false }] })
  await pass(0.1)
  expect(run.place.value.voiceless).toBe('saying')
  await run.reach('goal')
  run.back()
  await run.reach('play')
  expect([run.place.value.voiceless, run.said()]).toEqual(['said', []])

  run.system.voices = VOICES
  await run.reach('play 2')
  expect(run.said()[0]).toMatch(/^Play two animals/)
})

test('voices that are listed a moment after the start get the first line, with no notice', async () => {
  const run = teach({ voices: [] })
  await pass(0.8)
  run.system.voices = VOICES
  await pass(0.2)
  expect([run.said(), run.place.value.voiceless]).toEqual([['Welcome to Jungle Brunch!'], undefined])
})

test.each(Object.keys(MANNERS).slice(1))(
  'a voice that %s is dropped, and the subtitles keep their time',
  async (manner) => {
    const run = teach({ manner })
    const first = await run.playUntil(() => run.place.value.line === 1)
    expect(first * 1000).toBeGreaterThanOrEqual(readingMs(run.parts[0].lines[0].text.en) + GAP_MS - 1)
    const seconds = first + (await run.reach('first-play'))
    expect(run.said()).toHaveLength(2)
    expect(run.place.value.voiceless).toBe('said')
    expect(seconds).toBeLessThanOrEqual(240)
  },
)

test('a broken voice gives way to the next', async () => {
  const run = teach({ manner: 'errors', voices: [VOICES[0], { ...VOICES[0], name: 'second' }] })
  await pass(20)
  expect(run.system.heard.map(({ voice }) => voice.name)).toEqual(['en-GB', 'en-GB', 'second'])
})

test('muted, it goes by the pace of reading and says nothing of voices', async () => {
  const run = teach({ muted: true })
  await run.reach('play')
  expect([run.said(), run.place.value.voiceless]).toEqual([[], undefined])
})
