<script setup lang="ts">
import { narrate } from '@shared/words/narration'
import type { Player } from '@shared/game/seats'
import type { Step } from '@shared/game/steps'
import { t } from '../base/language'

defineProps<{ step: Step; players: readonly Player[]; whatIf?: boolean }>()
</script>

<template>
  <div class="caption panel inline">
    <p aria-live="polite" aria-atomic="true" tabindex="0" data-testid="caption" :data-kind="step.kind">
      <span>
        <strong v-if="whatIf">{{ t('In this what-if: ', '在這條分支裡：') }}</strong>{{ t(narrate(step, players)) }}
      </span>
    </p>
    <slot />
  </div>
</template>

<style scoped>
/* A fixed height keeps the table from changing size with the sentence. */
.caption {
  gap: 0.6rem;
  height: 3.7rem;
  padding: 0 0.6rem 0 0.9rem;
}
p {
  display: flex;
  flex: 1;
  min-width: 0;
  height: 100%;
  overflow-y: auto;
  font-size: 1.1rem;
  font-weight: 600;
  line-height: 1.35;
  overflow-wrap: anywhere;
}
strong {
  color: var(--caution);
}
span {
  margin: auto 0;
}
</style>
