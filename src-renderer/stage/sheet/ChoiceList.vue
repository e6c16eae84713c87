<script setup lang="ts">
import { isPlant } from '@shared/game/cards'
import type { ChoiceMove } from '@shared/game/moves'
import type { Player } from '@shared/game/seats'
import type { AskedChoice } from '@shared/record/sheet'
import { castOf } from '@shared/words/narration/cast'
import CardButton from '../pickers/CardButton.vue'
import { t } from '../../base/language'

defineProps<{
  choices: readonly AskedChoice[]
  players: readonly Player[]
  /** Lists only the choices that somebody has given. */
  givenOnly?: boolean
  /** Heads each with its animal, in place of the whole question. */
  brief?: boolean
}>()
defineEmits<{ choose: [index: number, move: ChoiceMove] }>()
</script>

<template>
  <div :class="['choices', { brief }]">
    <template v-for="({ actor, prompt, answers, chosen, usual, given }, index) in choices" :key="index">
      <div v-if="given || !givenOnly" class="choice" role="group" :aria-label="t(prompt)" data-testid="choice">
        <p>{{ t(brief ? castOf(players).whose(actor) : prompt) }}</p>
        <div class="answers">
          <CardButton
            v-for="({ move, words, card }, at) in answers"
            :key="card.key"
            :face="card"
            :colour="isPlant(card) ? undefined : players[card.owner].colour"
            :label="t(words)"
            :title="t(words)"
            :aria-pressed="at === chosen"
            @click="$emit('choose', index, move)"
          >
            <span v-if="move.kind === 'pass'" class="chip usual">{{ t(words) }}</span>
            <span v-else-if="at === usual && at !== chosen" class="chip usual" data-testid="usual">{{
              t('usual', '常見')
            }}</span>
          </CardButton>
        </div>
      </div></template
    >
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
.brief {
  --card-width: 2.75rem;
  display: flex;
  flex-wrap: wrap;
  gap: 0.2rem 1rem;
}
.brief p {
  font-size: 0.8rem;
}
.brief .answers {
  gap: 0.4rem;
}
.answers > [aria-pressed='false'] :deep(.picture) {
  opacity: 0.7;
}
</style>
