import { z } from 'zod'
import { LANGUAGES } from '../../text/text'
import { SCENE_IDS } from './scene-ids'

export const MAX_NOTE_CHARACTERS = 2000
const MAX_SCENES = 200

/** The staff's changes to the teach. Scene ids are plain strings, so that those of a later version survive a save. */
export const ownScriptSchema = z.looseObject({
  skipped: z.array(z.string().max(100)).max(MAX_SCENES).default([]),
  /** By scene and language, what to say in place of our words. */
  notes: z
    .record(z.string().max(100), z.partialRecord(z.enum(LANGUAGES), z.string().max(MAX_NOTE_CHARACTERS)))
    .default({}),
})
export type OwnScript = z.infer<typeof ownScriptSchema>

export const OUR_SCRIPT: OwnScript = { skipped: [], notes: {} }

const scene = z.enum(SCENE_IDS)

/** A tick, or a note in one language. Without `words`, the note goes back to ours. */
export const sceneChangeSchema = z.union([
  z.object({ scene, shown: z.boolean() }),
  z.object({ scene, language: z.enum(LANGUAGES), words: z.string().max(MAX_NOTE_CHARACTERS).optional() }),
])
export type SceneChange = z.infer<typeof sceneChangeSchema>

/** Of two changes to the same part, the later replaces the earlier. */
export const partChanged = (change: SceneChange): string =>
  `${change.scene} ${'shown' in change ? 'shown' : change.language}`

export function withChange(script: OwnScript, change: SceneChange): OwnScript {
  const { skipped, notes } = script
  if ('shown' in change) {
    const others = skipped.filter((other) => other !== change.scene)
    return { ...script, skipped: change.shown ? others : [...others, change.scene] }
  }
  const { [change.language]: _, ...others } = notes[change.scene] ?? {}
  const note = change.words === undefined ? others : { ...others, [change.language]: change.words }
  return { ...script, notes: { ...notes, [change.scene]: note } }
}
