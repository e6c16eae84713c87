import { GAP_MS, readingMs, speakingMs } from '@shared/words/teach/pacing'
import type { Language } from '@shared/text/text'
import { voicesFor } from './voices'

/** Chromium lists no voices at first. Later ones are still used, from the next line on. */
const VOICES_WAIT_MS = 1500
/** An utterance that has not begun by the time that the line is read, or this long, never will. */
const START_WAIT_MS = 3000
/** Against our own estimate: a voice slower than this has hung, and one quicker made no sound. */
const SLOWEST = { times: 1.6, plusMs: 2000 }
const QUICKEST = 0.2
const FAILURES_ALLOWED = 2

/** The part of the Web Speech API that we use. Some browsers have none. */
export interface Speech {
  synthesis: Pick<SpeechSynthesis, 'getVoices' | 'speak' | 'cancel'>
  utterance(words: string): SpeechSynthesisUtterance
}

export const systemSpeech = (): Speech | undefined =>
  'speechSynthesis' in window
    ? { synthesis: speechSynthesis, utterance: (words) => new SpeechSynthesisUtterance(words) }
    : undefined

/** Ends early, and quietly, on the signal. */
function sleep(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve()
    const wake = () => {
      clearTimeout(timer)
      signal.removeEventListener('abort', wake)
      resolve()
    }
    const timer = setTimeout(wake, ms)
    signal.addEventListener('abort', wake)
  })
}

export interface Telling {
  words: string
  language: Language
  atLeastMs: number
  muted: boolean
  /** Called as the line starts, if there is no voice for it. */
  onVoiceless(): void
}

/** Gives each line its time: by a voice where one works, and otherwise by the pace of reading. */
export class Speaker {
  /** By voice, its failures in a row. */
  private readonly failures = new Map<string, number>()
  private hasWaited = false
  /** Chromium drops the events of an utterance that nothing holds. */
  private held?: SpeechSynthesisUtterance

  constructor(private readonly speech: Speech | undefined) {}

  /** To be called in a press, which is the only place where Safari lets a page start to speak. */
  wake(language: Language): void {
    this.failures.clear()
    const voice = this.voiceFor(language)
    if (voice && !this.held) this.speech?.synthesis.speak(Object.assign(this.speech.utterance(''), { voice }))
  }

  async tell({ words, language, atLeastMs, muted, onVoiceless }: Telling, signal: AbortSignal): Promise<void> {
    const shown = sleep(atLeastMs, signal)
    const read = sleep(readingMs(words), signal)
    if (!muted) await this.waitForVoices(signal)
    if (signal.aborted) return
    const voice = muted ? undefined : this.voiceFor(language)
    if (!voice && !muted) onVoiceless()
    const wasHeard = voice && (await this.speak(words, voice, signal))
    if (voice && !signal.aborted) this.failures.set(voice.name, wasHeard ? 0 : (this.failures.get(voice.name) ?? 0) + 1)
    await Promise.all([shown, wasHeard || read])
    await sleep(GAP_MS, signal)
  }

  private voiceFor(language: Language): SpeechSynthesisVoice | undefined {
    const voices = voicesFor(this.speech?.synthesis.getVoices() ?? [], language)
    return voices.find(({ name }) => (this.failures.get(name) ?? 0) < FAILURES_ALLOWED)
  }

  /** It asks again and again, since older Safari has no event for this. */
  private async waitForVoices(signal: AbortSignal): Promise<void> {
    const tries = 15
    for (let tried = 0; !this.hasWaited && tried < tries && this.speech?.synthesis.getVoices().length === 0; tried++)
      await sleep(VOICES_WAIT_MS / tries, signal)
    this.hasWaited ||= !signal.aborted
  }

  /** Whether the words were spoken to their end. */
  private speak(words: string, voice: SpeechSynthesisVoice, signal: AbortSignal): Promise<boolean> {
    const { speech } = this
    if (!speech) return Promise.resolve(false)
    return new Promise((resolve) => {
      const utterance = (this.held = speech.utterance(words))
      const began = Date.now()
      const giveUp = () => {
        finish(false)
        speech.synthesis.cancel()
      }
      const unstarted = setTimeout(giveUp, Math.max(START_WAIT_MS, readingMs(words)))
      const unended = setTimeout(giveUp, speakingMs(words) * SLOWEST.times + SLOWEST.plusMs)
      function finish(wasHeard: boolean): void {
        clearTimeout(unstarted)
        clearTimeout(unended)
        signal.removeEventListener('abort', giveUp)
        resolve(wasHeard)
      }
      signal.addEventListener('abort', giveUp)
      utterance.onstart = () => clearTimeout(unstarted)
      utterance.onend = () => finish(Date.now() - began >= speakingMs(words) * QUICKEST)
      utterance.onerror = () => finish(false)
      try {
        speech.synthesis.speak(
          Object.assign(utterance, { voice, lang: voice.lang.replace(/_#.*/, '').replace('_', '-') }),
        )
      } catch {
        finish(false)
      }
    })
  }
}
