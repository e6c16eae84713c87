<script setup lang="ts">
import { ref } from 'vue'
import type { GameView } from '@shared/api/games'
import type { Reason } from '@shared/record/review'
import { reasonWords } from '@shared/words/review'
import { RULEBOOK } from '@shared/words/rulebook'
import { t } from '../../../base/language'
import ClauseText from '../../../stage/ClauseText.vue'

defineProps<{ reasons: readonly Reason[]; seat: number; view: Pick<GameView, 'players' | 'options'> }>()
const opened = ref<number>()
</script>

<template>
  <ul>
    <li v-for="(reason, i) in reasons" :key="i" data-testid="reason">
      {{ t(reasonWords(reason, seat, view.players)) }}
      <button type="button" class="rule" :aria-expanded="opened === i" @click="opened = opened === i ? undefined : i">
        {{ t(RULEBOOK[reason.clause].title) }}
      </button>
      <p v-if="opened === i" :data-rule="reason.clause"><ClauseText :id="reason.clause" :options="view.options" /></p>
    </li>
  </ul>
</template>

<style scoped>
ul {
  font-size: 0.85rem;
  line-height: 1.35;
}
li + li {
  margin-top: 0.2rem;
}
.rule {
  color: var(--leaf-ink);
  font-size: 0.92em;
  font-weight: 700;
  text-align: start;
  text-decoration: underline;
}
p {
  margin-top: 0.2rem;
  padding: 0.35rem 0.5rem;
  border-radius: 0.5rem;
  background: var(--sun-wash);
}
</style>
