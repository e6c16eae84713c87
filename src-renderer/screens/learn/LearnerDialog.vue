<script setup lang="ts">
import { Check, Pencil, Trash2 } from '@lucide/vue'
import { ref, shallowRef, useTemplateRef } from 'vue'
import type { Overview } from '@shared/api/learn'
import { GUEST, learnerWords, MAX_LEARNER_NAME } from '@shared/settings/learner'
import { asProblem } from '@shared/text/problem'
import type { Text } from '@shared/text/text'
import { guarded } from '@shared/text/edition'
import { call } from '../../base/api'
import { t } from '../../base/language'
import { placesOf } from './store'
import IconButton from '../../base/ui/IconButton.vue'
import ModalDialog from '../../base/ui/ModalDialog.vue'

type Learner = Overview['learners'][number]

defineProps<{ overview: Overview }>()
const emit = defineEmits<{ close: [] }>()
const box = useTemplateRef('box')
const name = ref('')
const renaming = shallowRef<Learner>()
const removing = ref<number>()
const problem = shallowRef<Text>()

async function choose({ id }: Learner): Promise<void> {
  await call('learners.choose', { id })
  emit('close')
}

function startRenaming(learner: Learner): void {
  renaming.value = learner
  name.value = learner.name
  box.value?.focus()
}

async function remove({ id }: Learner): Promise<void> {
  removing.value = renaming.value = undefined
  await call('learners.remove', { id })
  placesOf(id).value = undefined
  box.value?.focus()
}

async function handOnGuestPlaces(): Promise<void> {
  const { current } = await call('learn.overview', {})
  placesOf(current).value = placesOf(GUEST).value
  placesOf(GUEST).value = undefined
}

async function save(): Promise<void> {
  try {
    if (renaming.value) await call('learners.rename', { id: renaming.value.id, name: name.value })
    else await call('learners.add', { name: name.value })
    if (renaming.value?.id === GUEST) await handOnGuestPlaces()
    emit('close')
  } catch (error) {
    problem.value = asProblem(error).text
  }
}

function boxLabel(): string {
  if (!renaming.value) return t('A new learner', '新的學習者')
  return renaming.value.id === GUEST
    ? t('Keep the guest’s progress under this name', '用這個名字保留訪客的進度')
    : t(`A new name for ${guarded(renaming.value.name)}`, `幫「${guarded(renaming.value.name)}」改名`)
}
</script>

<template>
  <ModalDialog :title="t('Who is learning?', '誰要學？')" @close="emit('close')">
    <form class="stack" @submit.prevent="save">
      <label>
        <b>{{ boxLabel() }}</b>
        <span class="row">
          <input
            ref="box"
            v-model="name"
            :maxlength="MAX_LEARNER_NAME"
            :placeholder="t('Name', '名字')"
            data-testid="learner-name"
            @input="problem = undefined"
          />
          <button type="submit" class="button primary" data-testid="save-learner">
            {{ renaming ? t('Save', '儲存') : t('Add', '新增') }}
          </button>
        </span>
      </label>
      <p v-if="problem" class="problem" role="alert">{{ t(problem) }}</p>
    </form>
    <ul>
      <li v-for="learner in overview.learners" :key="learner.id" class="inline">
        <button
          type="button"
          class="button who"
          :aria-pressed="learner.id === overview.current"
          data-testid="learner"
          @click="choose(learner)"
        >
          <Check v-if="learner.id === overview.current" />
          <span class="ellipsis">{{ t(learnerWords(learner)) }}</span>
        </button>
        <template v-if="removing === learner.id">
          <button type="button" class="button danger small" @click="remove(learner)">
            {{ t('Erase all progress', '清除所有進度') }}
          </button>
          <button type="button" class="button small" @click="removing = undefined">{{ t('Keep', '保留') }}</button>
        </template>
        <template v-else>
          <IconButton
            :icon="Pencil"
            :label="t(`Rename ${t(learnerWords(learner))}`, `幫「${t(learnerWords(learner))}」改名`)"
            @click="startRenaming(learner)"
          />
          <IconButton
            :icon="Trash2"
            :label="t(`Remove ${t(learnerWords(learner))}`, `移除「${t(learnerWords(learner))}」`)"
            @click="removing = learner.id"
          />
        </template>
      </li>
    </ul>
  </ModalDialog>
</template>

<style scoped>
label {
  display: grid;
  gap: 0.25rem;
}
input {
  flex: 1;
}
.problem {
  color: var(--danger);
  font-weight: 700;
}
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.4rem;
  margin: 1rem 0 0.3rem;
}
li {
  gap: 0.3rem;
}
.who {
  flex: 1;
  justify-content: flex-start;
  min-width: 0;
}
</style>
