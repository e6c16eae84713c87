import type { Options } from '../../game/options'
import type { Language } from '../../text/text'
import { animalCues } from './animal-cues'
import type { Cue } from './cue'
import { guidedCues } from './guided-cues'
import type { OwnScript } from './own-script'
import { roundCues } from './round-cues'
import type { SceneId } from './scene-ids'
import { guarded } from '../../text/edition'

export type Cues = Readonly<Record<SceneId, Cue>>

/** Our own script, worded for these options. */
export const ourCues = (options: Options): Cues => ({
  ...roundCues(options),
  ...animalCues(options),
  ...guidedCues(options),
})

/** The script with the staff's words wherever they have written their own. */
export function cuesOf(options: Options, { notes }: OwnScript): Cues {
  const rewritten = Object.entries(ourCues(options)).map(([id, cue]) => {
    const words = (language: Language) => guarded(notes[id]?.[language]?.trim() ?? '') || cue.words[language]
    return [id, { ...cue, words: { en: words('en'), 'zh-TW': words('zh-TW') } }]
  })
  return Object.fromEntries(rewritten) as Cues
}

export const secondsOf = (scenes: readonly SceneId[], cues: Cues): number =>
  scenes.reduce((sum, id) => sum + (cues[id].seconds ?? 0), 0)

/** `4:05` */
export const clockTime = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`
