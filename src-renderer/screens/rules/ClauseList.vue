<script setup lang="ts">
import { CirclePlay } from '@lucide/vue'
import type { ClauseId } from '@shared/game/clauses'
import type { Options } from '@shared/game/options'
import { RULEBOOK } from '@shared/words/rulebook'
import { t } from '../../base/language'
import { clauseLink } from '../../base/links'
import ClauseText from '../../stage/ClauseText.vue'

defineProps<{ clauses: readonly ClauseId[]; options: Options }>()
</script>

<template>
  <div class="clauses">
    <article v-for="id in clauses" :key="id" class="panel" :data-clause="id">
      <h3>
        <RouterLink :to="clauseLink(id)">{{ t(RULEBOOK[id].title) }}<CirclePlay /></RouterLink>
      </h3>
      <ClauseText :id="id" :options="options" />
    </article>
  </div>
</template>

<style scoped>
.clauses {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
  gap: 0.6rem;
}
article {
  padding: 0.6rem 0.9rem 0.7rem;
}
a {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  justify-content: space-between;
  margin-bottom: 0.2rem;
  font-size: 1.08rem;
  text-decoration: none;
}
a:hover {
  text-decoration: underline;
}
</style>
