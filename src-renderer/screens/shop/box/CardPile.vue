<script setup lang="ts">
// Cards that lie together on the counter, each with its numbers under it.
import { computed, ref } from 'vue'
import { animalFaces, plantFaces } from '@shared/game/card-set'
import { isPlant, type Face } from '@shared/game/cards'
import { numberOnCard, type Row } from '@shared/settings/card-set-draft'
import { cardsOfRow, typedOnCard } from '@shared/words/number-row'
import { nounWords } from '@shared/words/names'
import { language, t } from '../../../base/language'
import CardImage from '../../../table/CardImage.vue'
import { useBoxDraft } from './draft'

const { rows } = defineProps<{ rows: readonly Row[] }>()
const draft = useBoxDraft()

const name = computed(() => t(nounWords(rows[0].group)))
const typed = computed(() => rows.map(({ id, count }) => cardsOfRow(draft.field(id).value, count)))
/** The box with the caret keeps its text as typed, since `2x6` is not spread until it is whole. */
const typing = ref<{ key: string; text: string }>()

/** A card follows its own number, even while another in its row is wrong. */
const faces = computed(() => {
  const [{ group, field }] = rows
  const { cards } = draft.checked
  return [...animalFaces(cards), ...plantFaces(cards)]
    .filter((face) => (isPlant(face) ? face.kind === group && face.quality === field : face.species === group))
    .map((face, at) =>
      rows.reduce<Face>((shown, row, line) => {
        const number = numberOnCard(row, typed.value[line][at])
        return number === undefined ? shown : { ...shown, [isPlant(face) ? 'points' : row.field]: number }
      }, face),
    )
})
const remarks = computed(() =>
  rows.flatMap(({ id }) => {
    const text = draft.checked.faults[id] ?? draft.checked.doubts[id]
    return text ? { id, text, fault: id in draft.checked.faults } : []
  }),
)

/** Returns how many cards the text fills. Until it is `whole`, more than one number is not written. */
function write({ id, count }: Row, at: number, text: string, whole: boolean): number {
  const { row, taken } = typedOnCard(draft.field(id).value, count, at, text)
  if (whole || taken === 1) draft.field(id).value = row
  return taken
}

function type(row: Row, at: number, { target }: Event): void {
  typing.value = { key: `${row.id} ${at}`, text: (target as HTMLInputElement).value }
  write(row, at, typing.value.text, false)
}

function finish(row: Row, at: number): number {
  const taken = typing.value ? write(row, at, typing.value.text, true) : 1
  typing.value = undefined
  return Math.min(taken, row.count - at)
}

function moveOn(row: Row, at: number, event: KeyboardEvent): void {
  if (event.isComposing) return
  event.preventDefault()
  const inputs = [...document.querySelectorAll<HTMLInputElement>('input[data-row]')]
  inputs[inputs.indexOf(event.target as HTMLInputElement) + finish(row, at)]?.focus()
}
</script>

<template>
  <section class="pile" :style="{ '--cards': faces.length }">
    <h3>
      {{ name }}
      <small v-if="rows.length > 1 || rows[0].field !== 'strength'">{{
        rows.map(({ title }) => t(title)).join(t(', then ', '、'))
      }}</small>
    </h3>
    <div class="cards">
      <div v-for="(face, at) in faces" :key="at" class="card">
        <CardImage :card="face" :language="language" aria-hidden="true" />
      </div>
      <template v-for="(row, line) in rows" :key="row.id">
        <input
          v-for="(text, at) in typed[line]"
          :key="at"
          :value="typing?.key === `${row.id} ${at}` ? typing.text : text"
          :class="row.field"
          :style="{ gridRow: line + 2 }"
          maxlength="200"
          autocomplete="off"
          :data-row="row.id"
          :aria-label="t(`${name}, ${t(row.title)}, card ${at + 1}`, `${name}，${t(row.title)}，第 ${at + 1} 張`)"
          :aria-invalid="numberOnCard(row, text) === undefined"
          :aria-describedby="remarks.some(({ id }) => id === row.id) ? `${row.id}.remark` : undefined"
          @focus="($event.target as HTMLInputElement).select()"
          @input="type(row, at, $event)"
          @blur="finish(row, at)"
          @keydown.enter.space="moveOn(row, at, $event)"
        />
      </template>
    </div>
    <p v-for="{ id, text, fault } in remarks" :id="`${id}.remark`" :key="id" :class="{ fault }">{{ t(text) }}</p>
  </section>
</template>

<style scoped>
.pile {
  flex: var(--cards) 1 max(3.7rem, var(--cards) * 2.9rem);
  min-width: 0;
  max-width: calc(var(--cards) * 4.2rem);
}
h3 {
  color: var(--on-canopy);
  font-size: 0.9rem;
  overflow-wrap: anywhere;
}
h3::first-letter {
  text-transform: uppercase;
}
small {
  font-size: 0.78rem;
  font-weight: 500;
}
.cards {
  display: grid;
  grid-template-columns: repeat(var(--cards), minmax(0, 1fr));
  gap: 0.2rem;
  max-width: calc(var(--cards) * 3.5rem);
}
.card > * {
  width: 100%;
}
input {
  min-height: 1.8rem;
  padding: 0;
  font-weight: 800;
  text-align: center;
  scroll-margin-block: 7rem;
}
input:focus-visible {
  outline-color: var(--sun);
  outline-offset: 0;
}
.meat {
  border-radius: 1rem;
  background: var(--sun-wash);
}
input[aria-invalid='true'] {
  border: 2px dashed var(--danger);
  background: var(--danger-wash);
}
p {
  width: fit-content;
  margin-top: 0.25rem;
  padding: 0.1rem 0.4rem;
  border-radius: 0.4rem;
  background: var(--sun-wash);
  font-size: 0.82rem;
  line-height: 1.25;
}
.fault {
  background: var(--danger-wash);
  color: var(--danger);
}
/* A long row scrolls, so that its boxes stay wide enough for a finger. */
@container window (width < 38rem) {
  .cards {
    grid-template-columns: repeat(var(--cards), minmax(44px, 1fr));
    overflow-x: auto;
  }
}
</style>
