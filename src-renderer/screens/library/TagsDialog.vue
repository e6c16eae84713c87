<script setup lang="ts">
import { computed, ref } from 'vue'
import { MAX_TAG_LENGTH, MAX_TAGS, type Facet, type ListedGame } from '@shared/api/library'
import { fold } from '@shared/text/typing'
import { call } from '../../base/api'
import { t } from '../../base/language'
import ModalDialog from '../../base/ui/ModalDialog.vue'

const SUGGESTIONS = 12

const { game, known } = defineProps<{ game: ListedGame; known: readonly Facet[] }>()
const emit = defineEmits<{ close: [] }>()
const typed = ref(game.tags.join(', '))

const tags = computed(() =>
  typed.value
    .split(/[,，、]/)
    .map((tag) => tag.trim())
    .filter(Boolean),
)
const fits = computed(() => tags.value.length <= MAX_TAGS && tags.value.every((tag) => tag.length <= MAX_TAG_LENGTH))
const unused = computed(() => known.filter(({ key }) => !tags.value.map(fold).includes(key)).slice(0, SUGGESTIONS))

async function save(): Promise<void> {
  await call('library.tag', { id: game.id, tags: tags.value })
  emit('close')
}
</script>

<template>
  <ModalDialog :title="t('Tags', '標籤')" @close="emit('close')">
    <form id="tags" class="stack" @submit.prevent="save">
      <label class="stack">
        {{ t('Separate tags with commas.', '多個標籤請用逗號隔開。') }}
        <input v-model="typed" autofocus :placeholder="t('league, teaching game', '聯賽, 教學局')" />
      </label>
      <div v-if="unused.length > 0" class="row">
        <button
          v-for="{ key, name } in unused"
          :key="key"
          type="button"
          class="chip"
          @click="typed = [...tags, t(name)].join(', ')"
        >
          + {{ t(name) }}
        </button>
      </div>
      <p v-if="!fits" role="alert">
        {{
          t(
            `At most ${MAX_TAGS} tags, of ${MAX_TAG_LENGTH} characters each.`,
            `最多 ${MAX_TAGS} 個標籤，每個最多 ${MAX_TAG_LENGTH} 個字。`,
          )
        }}
      </p>
    </form>
    <template #actions>
      <button form="tags" class="button primary" :disabled="!fits">{{ t('Save', '儲存') }}</button>
    </template>
  </ModalDialog>
</template>
