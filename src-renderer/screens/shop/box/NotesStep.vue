<script setup lang="ts">
import { ArrowRight, Plus } from '@lucide/vue'
import isEqual from 'fast-deep-equal'
import pLimit from 'p-limit'
import { computed, reactive, ref, shallowReactive, watch } from 'vue'
import { useRoute } from 'vue-router'
import { CLAUSE_IDS, type ClauseId } from '@shared/game/clauses'
import { RULEBOOK, SECTIONS } from '@shared/words/rulebook'
import { houseNoteOn, MAX_HOUSE_NOTE, withNote, type HouseNote } from '@shared/words/rulebook/house-notes'
import { call } from '../../../base/api'
import { t } from '../../../base/language'
import { useSetup } from '../use-setup'
import NoteFields from './NoteFields.vue'
import StepFooter from './StepFooter.vue'

const emit = defineEmits<{ done: [] }>()
const { setup } = useSetup()
const { rule } = useRoute().query

const newest = ref(CLAUSE_IDS.find((id) => id === rule))
/** Rules that stay on the page even while their notes are blank. */
const opened = reactive(new Set(newest.value && [newest.value]))
const listed = computed(() => CLAUSE_IDS.filter((id) => opened.has(id) || houseNoteOn(id, setup.value.houseNotes)))
const picked = ref<ClauseId | ''>('')

/** Every keystroke is saved, in order. Until it is, the box shows what was typed. */
const unsaved = shallowReactive(new Map<ClauseId, HouseNote>())
const inTurn = pLimit(1)
async function write(clause: ClauseId, note: HouseNote): Promise<void> {
  opened.add(clause)
  unsaved.set(clause, note)
  const isLatest = () => unsaved.get(clause) === note
  await inTurn(() => isLatest() && call('store.changeNote', { clause, note }))
}

watch(
  () => setup.value.houseNotes,
  (saved) => unsaved.forEach((note, clause) => isEqual(withNote(saved, clause, note), saved) && unsaved.delete(clause)),
)

async function remove(clause: ClauseId): Promise<void> {
  await write(clause, {})
  opened.delete(clause)
}

function add(): void {
  if (picked.value) opened.add((newest.value = picked.value))
  picked.value = ''
}
</script>

<template>
  <p class="how">
    {{
      t(
        `A note of up to ${MAX_HOUSE_NOTE} characters is shown wherever its rule is: on screen, on paper and on phones. It does not change how the app plays. One language is enough.`,
        `附註最多 ${MAX_HOUSE_NOTE} 個字，會跟著那條規則出現在畫面、紙本和手機上，但不會改變程式的判定。只寫一種語言也可以。`,
      )
    }}
  </p>
  <form class="row" @submit.prevent="add">
    <select v-model="picked" :aria-label="t('Rule', '規則')" data-testid="note-rule">
      <option value="">{{ t('Choose a rule…', '選一條規則……') }}</option>
      <optgroup v-for="{ title, clauses } in SECTIONS" :key="title.en" :label="t(title)">
        <option v-for="id in clauses" :key="id" :value="id" :disabled="listed.includes(id)">
          {{ t(RULEBOOK[id].title) }}
        </option>
      </optgroup>
    </select>
    <button type="submit" class="button" :disabled="!picked" data-testid="add-note">
      <Plus />{{ t('Add a note', '新增附註') }}
    </button>
  </form>
  <div class="notes stack">
    <NoteFields
      v-for="id in listed"
      :key="id"
      :clause="id"
      :is-new="id === newest"
      :model-value="unsaved.get(id) ?? setup.houseNotes[id] ?? {}"
      @update:model-value="write(id, $event)"
      @remove="remove(id)"
    />
  </div>
  <StepFooter>
    <p class="fine-print">{{ listed.length > 0 ? t('Saved as you type', '輸入後自動儲存') : '' }}</p>
    <button type="button" class="button primary" data-testid="box-next" @click="emit('done')">
      {{ t('Next', '下一步') }}<ArrowRight />
    </button>
  </StepFooter>
</template>

<style scoped>
.how {
  color: var(--soft-ink);
}
.notes {
  flex: 1;
}
</style>
