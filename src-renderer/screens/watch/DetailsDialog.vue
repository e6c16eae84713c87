<script setup lang="ts">
import { computed, reactive, watch } from 'vue'
import type { GameView } from '@shared/api/games'
import { MAX_NAME_CHARACTERS } from '@shared/api/study'
import { COLOUR_WORDS } from '@shared/game/seats'
import { readDate } from '@shared/text/typing'
import { STAND_IN_NOTICE } from '@shared/words/rulebook'
import { call } from '../../base/api'
import { t } from '../../base/language'
import SeatMark from '../../table/SeatMark.vue'
import ModalDialog from '../../base/ui/ModalDialog.vue'
import { typedDetails } from './store'

const { view } = defineProps<{ view: GameView }>()
const emit = defineEmits<{ close: [] }>()

const typed = typedDetails(view.id)
const saved: Record<string, string> = {
  title: view.title ? t(view.title) : '',
  date: view.date ?? '',
  tags: view.tags.join(', '),
  ...Object.fromEntries(view.players.map(({ name = '' }, seat) => [`name-${seat}`, name])),
}
const form = reactive({ ...saved, ...typed.value })
const changes = computed(() =>
  Object.fromEntries(Object.entries(form).filter(([field, text]) => text !== saved[field])),
)
watch(changes, () => (typed.value = changes.value))

const tagsIn = (text: string) => [...new Set(text.split(/[,，、]/).map((tag) => tag.trim()))].filter(Boolean)

/** Every way of leaving saves, and only what was changed is sent. */
async function finish(): Promise<void> {
  const changed = (field: string) => (field in changes.value ? form[field].trim() : undefined)
  const [date, tags] = [changed('date'), changed('tags')]
  await call('study.details', {
    id: view.id,
    title: changed('title'),
    date: date && readDate(date),
    tags: tags === undefined ? tags : tagsIn(tags),
    names: view.players.map((_, seat) => changed(`name-${seat}`) ?? null),
  })
  typed.value = undefined
  emit('close')
}
</script>

<template>
  <ModalDialog :title="t('About this game', '牌局資訊')" @close="finish">
    <form id="details" @submit.prevent="finish">
      <label>
        {{ t('Title', '標題') }}
        <input v-model="form.title" name="title" :maxlength="MAX_NAME_CHARACTERS" />
      </label>
      <label>
        {{ t('Date', '日期') }}
        <input
          v-model="form.date"
          name="date"
          :placeholder="t('YYYY-MM-DD', '西元年-月-日')"
          :maxlength="MAX_NAME_CHARACTERS"
        />
      </label>
      <label>
        {{ t('Tags', '標籤') }}
        <input
          v-model="form.tags"
          name="tags"
          :placeholder="t('club night, teaching', '社課、教學')"
          :maxlength="MAX_NAME_CHARACTERS"
        />
      </label>
      <label v-for="({ colour }, seat) in view.players" :key="seat">
        <span class="row"><SeatMark class="mark" :colour="colour" />{{ t(COLOUR_WORDS[colour]) }}</span>
        <input
          v-model="form[`name-${seat}`]"
          :name="`name-${seat}`"
          :placeholder="t('Name', '名字')"
          :maxlength="MAX_NAME_CHARACTERS"
        />
      </label>
      <p v-if="view.standIns" class="fine-print" data-testid="stand-ins">{{ t(STAND_IN_NOTICE) }}</p>
    </form>
    <template #actions>
      <button type="submit" form="details" class="button primary">{{ t('Done', '完成') }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
form {
  display: grid;
  gap: 0.5rem;
}
label {
  display: grid;
  grid-template-columns: 6rem 1fr;
  align-items: center;
}
.mark {
  width: 1rem;
}
</style>
