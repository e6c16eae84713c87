<script setup lang="ts">
import { ref } from 'vue'
import type { ClauseId } from '@shared/game/clauses'
import { gameTitle } from '@shared/record/record'
import { narrate } from '@shared/words/narration'
import { plural } from '@shared/text/text'
import { call, onEvent, useReply } from '../../base/api'
import { t } from '../../base/language'
import { watchLink } from '../../base/links'

const { clause } = defineProps<{ clause: ClauseId }>()
const libraryChanges = ref(0)
onEvent('library.changed', () => libraryChanges.value++)

const uses = useReply(
  () => [clause, libraryChanges.value],
  (_, signal) => call('rules.uses', { clause }, signal),
)
</script>

<template>
  <section v-if="uses" class="stack" data-testid="uses">
    <h2>
      {{ t('In your games', '在你的牌局裡') }}
      <span v-if="uses.total > 0" class="chip">{{ t(plural(uses.total, 'game'), `${uses.total} 場`) }}</span>
    </h2>
    <p v-if="uses.total === 0">
      {{ t('This rule has not come up in your games yet.', '你的牌局裡還沒有用到這條規則。') }}
      <RouterLink to="/play">{{ t('Play a game', '來玩一局') }}</RouterLink>
    </p>
    <article v-for="game in uses.games" :key="game.id" class="panel">
      <h3 class="ellipsis">
        {{ t(gameTitle(game)) }} <span class="fine-print">{{ game.date }}</span>
      </h3>
      <p>{{ t(narrate(game.places[0].step, game.players)) }}</p>
      <div class="row">
        <RouterLink
          v-for="{ round, at, step } in game.places"
          :key="at"
          class="button small"
          :to="watchLink(game.id, { at })"
          :title="t(narrate(step, game.players))"
        >
          {{ t(`Round ${round}`, `第 ${round} 回合`) }}
        </RouterLink>
      </div>
    </article>
  </section>
</template>

<style scoped>
section {
  gap: 0.5rem;
}
h2 .chip {
  vertical-align: middle;
}
article {
  display: grid;
  gap: 0.25rem;
  padding: 0.6rem 0.9rem 0.7rem;
  overflow-wrap: anywhere;
}
h3 .fine-print {
  margin-left: 0.4rem;
  font-weight: 500;
}
</style>
