<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { nextTick, ref, useTemplateRef, watch } from 'vue'
import { MAX_NOTE_CHARACTERS, type NotePlace } from '@shared/notes'
import { Problem } from '@shared/problem'
import { say } from '@shared/text'
import { call } from '../shell/api'
import { useWatch } from '../watch/store'

// One box belongs to one place for life, so that words always land where typing began.
const props = defineProps<{ id: string; place: NotePlace; saved: string; label: string }>()
const { id, place } = props
const game = useWatch()
const box = useTemplateRef('box')

const TOO_LONG = say(
  `A note holds at most ${MAX_NOTE_CHARACTERS.toLocaleString('en')} characters. Shorten this one to save it.`,
  `一則筆記最多 ${MAX_NOTE_CHARACTERS.toLocaleString('en')} 個字，縮短後才能儲存。`,
)

const draft = ref(props.saved)
let sent = draft.value
let saving = false
let run = crypto.randomUUID()

async function send(): Promise<void> {
  if (draft.value.length > MAX_NOTE_CHARACTERS) throw new Problem('note-too-long', TOO_LONG)
  const words = { was: sent, text: draft.value }
  sent = words.text
  await call('study.note', { id, place, change: { words }, run }).catch((error: unknown) => {
    sent = words.was
    throw error
  })
}

/** Saves with no delay. Keys that come during a save go into the next one. */
async function save(): Promise<void> {
  if (saving) return
  saving = true
  try {
    while (sent !== draft.value) await send()
  } finally {
    saving = false
  }
}

function followSaved(): void {
  if (!saving && sent === draft.value && document.activeElement !== box.value) draft.value = sent = props.saved
}

async function leave(): Promise<void> {
  run = crypto.randomUUID()
  await game.load()
  followSaved()
}

watch(draft, save, { flush: 'sync' })
watch(() => props.saved, followSaved)
useEventListener('beforeunload', () => void (sent === draft.value || send()))

defineExpose({
  focus: () => box.value?.focus(),
  async insert(words: string): Promise<void> {
    const at = box.value?.selectionEnd ?? draft.value.length
    draft.value = draft.value.slice(0, at) + words + draft.value.slice(at)
    await nextTick()
    box.value?.focus()
    box.value?.setSelectionRange(at + words.length, at + words.length)
  },
})
</script>

<template>
  <textarea
    ref="box"
    v-model="draft"
    rows="3"
    :aria-label="label"
    :placeholder="label"
    data-testid="note-box"
    @focus="game.playback.pause()"
    @blur="leave"
    @keydown.esc="box?.blur()"
  />
</template>

<style scoped>
textarea {
  flex: none;
  max-height: 30vh;
  font-size: 0.92rem;
  line-height: 1.35;
  resize: vertical;
}
</style>
