import { ref, shallowReactive, shallowRef, watch } from 'vue'
import { z } from 'zod'
import { MAX_NOTE_CHARACTERS, notePlaceSchema, placeId, type NotePlace } from '@shared/record/notes'
import { asProblem, Problem } from '@shared/text/problem'
import { say } from '@shared/text/text'
import { call } from '../../../base/api'
import { useDraft } from '../../../base/drafts'
import { report } from '../../../base/toasts'

const RETRY_MS = 2000

const TOO_LONG = say(
  `A note holds at most ${MAX_NOTE_CHARACTERS.toLocaleString('en')} characters. Shorten this one to save it.`,
  `一則筆記最多 ${MAX_NOTE_CHARACTERS.toLocaleString('en')} 個字，縮短後才能儲存。`,
)

const keptSchema = z.array(z.object({ place: notePlaceSchema, nth: z.int(), was: z.string(), text: z.string() }))
const keptNotes = (id: string) => useDraft(`notes:${id}`, keptSchema)

const keyOf = (id: string, place: NotePlace, nth: number): string => `${id}/${placeId(place)}/${nth}`

/** The writers with words that the game has not taken yet. They outlive their boxes. */
const unsent = shallowReactive(new Map<string, NoteWriter>())
let gameOnShow: string | undefined

/** Takes the words of one note to its game, and goes on trying until they are there. */
class NoteWriter {
  readonly text = ref('')
  readonly trouble = shallowRef<Problem>()
  private readonly key: string
  private run = crypto.randomUUID()
  private sending = false
  private retry?: ReturnType<typeof setTimeout>
  /** A request that failed may have arrived all the same, so it is repeated as it was before any later words. */
  private asked?: string

  constructor(
    readonly id: string,
    private readonly place: NotePlace,
    private readonly nth: number,
    private saved: string,
  ) {
    this.key = keyOf(id, place, nth)
    this.text.value = saved
  }

  /** Saves with no delay. Keys that come during a save go into the next one. */
  write(text: string): void {
    this.text.value = text
    unsent.set(this.key, this)
    if (this.trouble.value) this.keep()
    void this.save()
  }

  /** Takes over the game's words, unless there are newer ones here. */
  follow(saved: string): void {
    if (unsent.get(this.key) !== this) this.text.value = this.saved = saved
  }

  /** What is written from now on is undone apart from what went before. */
  endRun(): void {
    this.run = crypto.randomUUID()
  }

  /** The page is closing, and cannot wait for its turn. */
  flush(): void {
    if (this.trouble.value || this.asked === undefined || this.asked === this.text.value) return
    this.send(this.asked, this.text.value).catch(report)
  }

  private send(was: string, text: string): Promise<null> {
    return call('study.note', { id: this.id, place: this.place, change: { words: { was, text } }, run: this.run })
  }

  private async save(): Promise<void> {
    if (this.sending) return
    this.sending = true
    clearTimeout(this.retry)
    try {
      while (this.asked !== undefined || this.saved !== this.text.value) {
        const text = this.asked ?? this.text.value
        if (text.length > MAX_NOTE_CHARACTERS) throw new Problem('note-too-long', TOO_LONG)
        this.asked = text
        await this.send(this.saved, text)
        this.saved = text
        this.asked = undefined
      }
      unsent.delete(this.key)
      this.trouble.value = undefined
    } catch (error) {
      // The game on show says so in its heading.
      if (!this.trouble.value && this.id !== gameOnShow) report(error)
      this.trouble.value = asProblem(error)
      if (this.asked !== undefined) this.retry = setTimeout(() => void this.save(), RETRY_MS)
    }
    this.sending = false
    this.keep()
  }

  /** Words in trouble are a draft, so that they also outlive the window. */
  private keep(): void {
    const { id, place, nth, saved: was } = this
    const kept = keptNotes(id)
    const notes = (kept.value ?? []).filter((note) => keyOf(id, note.place, note.nth) !== this.key)
    if (this.trouble.value) notes.push({ place, nth, was, text: this.text.value })
    kept.value = notes.length > 0 ? notes : undefined
  }
}

/** `nth` tells apart the notes that two people have left in one place. */
export const noteWriter = (id: string, place: NotePlace, nth: number, saved: string): NoteWriter =>
  unsent.get(keyOf(id, place, nth)) ?? new NoteWriter(id, place, nth, saved)

/** Why some note of this game is not saved yet. */
export const noteTrouble = (id: string): Problem | undefined =>
  [...unsent.values()].find((writer) => writer.id === id && writer.trouble.value)?.trouble.value

/** Sends what an earlier window could not, whenever its game is opened. */
export function resumeNotes(shown: () => string | undefined): void {
  watch(
    shown,
    (id) => {
      gameOnShow = id
      if (id === undefined) return
      for (const { place, nth, was, text } of keptNotes(id).value ?? []) noteWriter(id, place, nth, was).write(text)
    },
    { immediate: true, flush: 'sync' },
  )
}

window.addEventListener('beforeunload', () => unsent.forEach((writer) => writer.flush()))
