<script setup lang="ts">
import { computed } from 'vue'
import { isPlant } from '@shared/game/cards'
import CardButton from '../pickers/CardButton.vue'
import { t } from '../../base/language'
import type { SheetEditor } from './editor'

const { editor } = defineProps<{ editor: SheetEditor }>()
const open = computed(() => editor.open.value)
</script>

<template>
  <div class="choices">
    <div
      v-for="({ prompt, answers, chosen, usual }, index) in open.reading.choices"
      :key="index"
      class="choice"
      role="group"
      :aria-label="t(prompt)"
      data-testid="choice"
    >
      <p>{{ t(prompt) }}</p>
      <div class="answers">
        <CardButton
          v-for="({ move, words, card }, at) in answers"
          :key="card.key"
          :face="card"
          :colour="isPlant(card) ? undefined : open.players[card.owner].colour"
          :label="t(words)"
          :title="t(words)"
          :aria-pressed="at === chosen"
          @click="editor.choose(index, move)"
        >
          <span v-if="at === usual && at !== chosen" class="chip usual" data-testid="usual">{{
            t('usual', '常見')
          }}</span>
        </CardButton>
      </div>
    </div>
  </div>
</template>

<style scoped>
.usual {
  position: absolute;
  bottom: -0.5rem;
  left: 50%;
  translate: -50%;
  white-space: nowrap;
}

.choices {
  --card-width: 2.9rem;
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(16rem, 100%), 1fr));
  gap: 0.7rem 1rem;
}
p {
  font-size: 0.92rem;
  font-weight: 700;
  overflow-wrap: anywhere;
}
.answers {
  display: flex;
  flex-wrap: wrap;
  gap: 0.55rem;
  padding: 0.4rem 0.3rem 0.2rem;
}
.answers > [aria-pressed='false'] :deep(.picture) {
  opacity: 0.7;
}
</style>
