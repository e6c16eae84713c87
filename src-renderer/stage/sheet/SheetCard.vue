<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { spellingOf } from '@shared/words/card-spelling'
import { UNKNOWN } from '@shared/game/position'
import type { Colour } from '@shared/game/seats'
import CardButton from '../pickers/CardButton.vue'
import { t } from '../../base/language'
import type { SheetEditor } from './editor'

// A place on the sheet. It shows the card of that name, or else its slot.
const { editor, name, label } = defineProps<{
  editor: SheetEditor
  name?: string
  colour?: Colour
  label: string
  /** A tap takes the card away. */
  removable?: boolean
}>()

const face = computed(() => editor.faces.value.get(name ?? ''))
const fullLabel = computed(() => {
  const card = name === UNKNOWN ? t('not known', '不知道') : name && t(spellingOf(name, editor.open.value.cards))
  return card ? t(`${label}: ${card}`, `${label}：${card}`) : label
})
</script>

<template>
  <CardButton v-if="face" :face="face" :colour="colour" :label="fullLabel" :title="fullLabel" :data-name="name">
    <X v-if="removable" class="remove" />
  </CardButton>
  <button
    v-else
    type="button"
    :class="['empty', { unknown: name === UNKNOWN }]"
    :aria-label="fullLabel"
    :title="fullLabel"
  >
    <template v-if="name">{{ name }}</template>
    <slot v-else />
  </button>
</template>

<style scoped>
.empty {
  display: grid;
  flex: none;
  place-items: center;
  width: var(--card-width, 3.4rem);
  aspect-ratio: 5 / 7;
  padding-inline: 0.2rem;
  overflow: hidden;
  border: 2px dashed var(--edge);
  border-radius: 0.4rem;
  color: var(--soft-ink);
  font-size: 0.75rem;
  font-weight: 700;
  line-height: 1.15;
}
.unknown {
  border-style: solid;
  background: var(--well);
  color: var(--ink);
  font-size: 1.6rem;
}
.empty[aria-pressed='true'] {
  border: 0.18rem solid var(--leaf);
  background: var(--sun-wash);
  color: var(--ink);
}
.remove {
  position: absolute;
  top: -0.25rem;
  left: -0.2rem;
  padding: 0.1rem;
  border-radius: 50%;
  background: var(--ink);
  color: var(--card);
  font-size: 0.85rem;
}
</style>
