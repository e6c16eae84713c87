<script setup lang="ts">
import { ArrowUpFromLine, Trash2 } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { ref, watch } from 'vue'
import type { GameView } from '@shared/api/games'
import { MAX_NAME_CHARACTERS } from '@shared/api/study'
import type { Branch } from '@shared/record/outline'
import { say } from '@shared/text/text'
import { call } from '../../../base/api'
import { t } from '../../../base/language'
import { notify } from '../../../base/toasts'
import IconButton from '../../../base/ui/IconButton.vue'
import BranchScores from './BranchScores.vue'

const { view, branch } = defineProps<{ view: GameView; branch: Branch }>()
const target = { id: view.id, node: branch.node }

const name = ref('')
watch(
  () => branch.name,
  (saved = '') => (name.value = saved),
  { immediate: true },
)

async function rename(): Promise<void> {
  if (name.value.trim() !== (branch.name ?? '')) await call('study.nameBranch', { ...target, name: name.value.trim() })
}
useEventListener('beforeunload', () => void rename())

async function promote(): Promise<void> {
  await call('study.promoteBranch', target)
  notify(
    say('This is now the main line. The old one is kept as a branch.', '這條分支已成為主線，原本的主線保留成分支。'),
  )
}

async function remove(): Promise<void> {
  await call('study.deleteBranch', target)
  notify(say('The branch is deleted. Undo brings it back.', '分支已刪除，按「復原」就能救回來。'))
}
</script>

<template>
  <div class="actions">
    <input
      v-model="name"
      :maxlength="MAX_NAME_CHARACTERS"
      :aria-label="t('Name this branch', '幫這條分支取名')"
      :placeholder="t('Name this branch', '幫這條分支取名')"
      data-testid="branch-name"
      @change="rename"
    />
    <IconButton
      :icon="ArrowUpFromLine"
      :label="t('Make it the main line', '設為主線')"
      data-testid="promote"
      @click="promote"
    />
    <IconButton
      :icon="Trash2"
      :label="t('Delete this branch', '刪除這條分支')"
      data-testid="delete-branch"
      @click="remove"
    />
  </div>
  <BranchScores :view="view" :branch="branch" />
  <p v-if="branch.dealt" class="fine-print" data-testid="dealt">
    {{
      t(
        'The app dealt some cards here that the real game never showed.',
        '這條分支裡有些牌是程式發的，實際牌局沒有出現過。',
      )
    }}
  </p>
</template>

<style scoped>
.actions {
  display: flex;
  align-items: center;
}
input {
  flex: 1;
  min-height: 2rem;
  margin-right: 0.3rem;
  font-size: 0.92rem;
}
</style>
