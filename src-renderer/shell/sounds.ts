import type { Step, StepKind } from '@shared/game/steps'

/** Pitches in semitones from the A above middle C. A pair of them is a slide. */
interface Tune {
  notes: (number | [from: number, to: number])[]
  seconds: number
  wave?: OscillatorType
}

const CARD: Tune = { notes: [[-2, -9]], seconds: 0.07, wave: 'triangle' }
const NOTHING: Tune = { notes: [-9, -12], seconds: 0.13 }
const POUNCE: Tune = { notes: [[-10, -22], 3], seconds: 0.17, wave: 'triangle' }
const SWOOP: Tune = { notes: [[15, -2], 3], seconds: 0.18 }
const TOGETHER: Tune = { notes: [7, 7], seconds: 0.08 }

const TUNES: Partial<Record<StepKind, Tune>> = {
  refill: CARD,
  draw: CARD,
  play: CARD,
  reveal: { notes: [[-2, 5]], seconds: 0.14, wave: 'triangle' },
  pair: TOGETHER,
  escort: TOGETHER,
  bat: { notes: [19, 17, 19], seconds: 0.05 },
  snake: { notes: [5, 6, 5, [6, 12]], seconds: 0.06, wave: 'triangle' },
  eat: { notes: [3, 10], seconds: 0.1 },
  pass: NOTHING,
  hungry: NOTHING,
  'cub-unfed': NOTHING,
  'hunt-none': NOTHING,
  'scavenge-none': NOTHING,
  hunt: POUNCE,
  strike: SWOOP,
  scavenge: SWOOP,
  winner: { notes: [3, 7, 10, 15], seconds: 0.14, wave: 'triangle' },
}

const VOLUME = 0.07
const ATTACK_SECONDS = 0.01
/** Holding an arrow key should not buzz. */
const MIN_GAP_MS = 120
const REST_MS = 1500

let audio: AudioContext | undefined
let rest: ReturnType<typeof setTimeout> | undefined
let lastPlayed = -Infinity

const hertz = (pitch: number): number => 440 * 2 ** (pitch / 12)

function playTune(context: AudioContext, { notes, seconds, wave = 'sine' }: Tune): void {
  notes.forEach((note, nth) => {
    const [from, to] = typeof note === 'number' ? [note, note] : note
    const start = context.currentTime + nth * seconds
    const end = start + seconds * 1.6
    const tone = new OscillatorNode(context, { type: wave })
    const loudness = new GainNode(context, { gain: 0 })
    tone.frequency.setValueAtTime(hertz(from), start).exponentialRampToValueAtTime(hertz(to), start + seconds)
    loudness.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(VOLUME / 100, end)
    tone.connect(loudness).connect(context.destination)
    tone.start(start)
    tone.stop(end)
  })
}

/** An open audio context keeps a thread and the sound card awake, so it lasts only while there is sound. */
export function playSound({ kind }: Pick<Step, 'kind'>): void {
  const tune = TUNES[kind]
  if (!tune || performance.now() - lastPlayed < MIN_GAP_MS) return
  lastPlayed = performance.now()
  playTune((audio ??= new AudioContext()), tune)
  clearTimeout(rest)
  rest = setTimeout(() => {
    void audio?.close()
    audio = undefined
  }, REST_MS)
}
