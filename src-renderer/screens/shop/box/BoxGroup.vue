<script setup lang="ts">
// One species or kind of plant: its rows of numbers, and the cards that they make.
import { computed } from 'vue'
import { KIND_WORDS, SPECIES_WORDS } from '@shared/words/names'
import { animalFaces, plantFaces } from '@shared/game/card-set'
import { ROWS, type CardGroupName } from '@shared/settings/card-set-draft'
import { say } from '@shared/text/text'
import { language, t } from '../../../base/language'
import CardImage from '../../../table/CardImage.vue'
import { useBoxDraft } from './draft'

const NOTHING = say('', '')

const { group } = defineProps<{ group: CardGroupName }>()
const draft = useBoxDraft()

const name = computed(() => t({ ...SPECIES_WORDS, ...KIND_WORDS }[group]))
const rows = computed(() => ROWS.filter((row) => row.group === group))
const typed = computed(() => Object.fromEntries(rows.value.map(({ id }) => [id, draft.field(id)])))
const faces = computed(() => [
  ...animalFaces(draft.checked.cards).filter(({ species }) => species === group),
  ...plantFaces(draft.checked.cards).filter(({ kind }) => kind === group),
])

function toNextRow(event: KeyboardEvent): void {
  if (event.isComposing) return
  const inputs = [...document.querySelectorAll<HTMLInputElement>('input[data-row]')]
  inputs[inputs.indexOf(event.target as HTMLInputElement) + 1]?.select()
}
</script>

<template>
  <section class="group row">
    <h3>{{ name }}</h3>
    <div class="rows">
      <div v-for="{ id, title, count } in rows" :key="id" class="line">
        <label :for="id"
          ><span class="visually-hidden">{{ name }}</span> {{ t(title) }}
          <small>{{ t(`(${count})`, `${count} 張`) }}</small></label
        >
        <input
          :id="id"
          v-model="typed[id].value"
          maxlength="200"
          autocomplete="off"
          :data-row="id"
          :aria-invalid="id in draft.checked.faults"
          :aria-describedby="`${id}.remark`"
          @keydown.enter="toNextRow"
        />
        <p :id="`${id}.remark`" :class="{ fault: id in draft.checked.faults }">
          {{ t(draft.checked.faults[id] ?? draft.checked.doubts[id] ?? NOTHING) }}
        </p>
      </div>
    </div>
    <div :class="['cards', { stale: rows.some(({ id }) => id in draft.checked.faults) }]" aria-hidden="true">
      <CardImage v-for="(face, i) in faces" :key="i" class="card" :card="face" :language="language" />
    </div>
  </section>
</template>

<style scoped>
.group {
  gap: 0.4rem 1rem;
  padding: 0.5rem 0;
  border-top: 1px solid var(--line);
}
h3 {
  width: 4.5rem;
  text-transform: capitalize;
}
.rows {
  display: grid;
  flex: 0 1 25rem;
  gap: 0.25rem;
}
.line {
  position: relative;
  display: grid;
  grid-template-columns: 10.5rem minmax(0, 1fr);
  align-items: center;
}
small {
  color: var(--soft-ink);
}
input {
  font-weight: 700;
  word-spacing: 0.35em;
}
input[aria-invalid='true'] {
  border-color: var(--danger);
  background: var(--danger-wash);
}
p {
  grid-column: 2;
  color: var(--caution);
  font-size: 0.82rem;
}
.fault {
  color: var(--danger);
}
.cards {
  display: flex;
  flex: 1 1 20rem;
  flex-wrap: wrap;
  gap: 0.25rem;
}
.card {
  width: 3.6rem;
}
.stale {
  opacity: 0.35;
}
</style>
