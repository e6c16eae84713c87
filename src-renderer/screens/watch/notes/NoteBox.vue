<script setup lang="ts">
import { computed, nextTick, onBeforeUnmount, useId, useTemplateRef, watch } from 'vue'
import type { NotePlace } from '@shared/record/notes'
import { useWatch } from '../store'
import { noteWriter } from './writers'

// One box belongs to one place for life, so that words always land where typing began.
const props = defineProps<{ id: string; place: NotePlace; nth: number; saved: string; label: string }>()
const game = useWatch()
const box = useTemplateRef('box')

const writer = noteWriter(props.id, props.place, props.nth, props.saved)
const draft = computed({ get: () => writer.text.value, set: (text) => writer.write(text) })

const self = useId()
const stopWriting = () => game.writingNote === self && (game.writingNote = undefined)
onBeforeUnmount(stopWriting)

function enter(): void {
  game.writingNote = self
  game.playback.pause()
}

function followSaved(): void {
  if (game.writingNote !== self) writer.follow(props.saved)
}

async function leave(): Promise<void> {
  // Somebody who switches to another window comes back to the same box.
  if (document.hasFocus()) stopWriting()
  writer.endRun()
  await game.load()
  followSaved()
}

watch(() => props.saved, followSaved)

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
    @focus="enter"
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
