<script setup lang="ts">
// What happened, with the rule that applied under it. The slot takes buttons.
import { narrate } from '@shared/words/narration'
import type { Options } from '@shared/game/options'
import type { Player } from '@shared/game/seats'
import type { Step } from '@shared/game/steps'
import { t } from '../base/language'
import type { Playback } from './playback'
import RuleLine from './RuleLine.vue'

defineProps<{ step: Step; players: readonly Player[]; options?: Options; playback?: Playback; whatIf?: boolean }>()
</script>

<template>
  <div class="caption panel">
    <p aria-live="polite" aria-atomic="true" tabindex="0" data-testid="caption" :data-kind="step.kind">
      <span>
        <strong v-if="whatIf">{{ t('In this what-if: ', '在這條分支裡：') }}</strong>{{ t(narrate(step, players)) }}
      </span>
    </p>
    <RuleLine class="rule" :clauses="step.rules" :options="options" :playback="playback" />
    <div v-if="$slots.default" class="buttons inline"><slot /></div>
  </div>
</template>

<style scoped>
/* A fixed height keeps the table from changing size with the words. */
.caption {
  display: grid;
  flex: none;
  grid-template: 'sentence buttons' minmax(0, 1fr) 'rule rule' auto / minmax(0, 1fr) auto;
  height: var(--caption-height);
  overflow: hidden;
}
p {
  display: flex;
  grid-area: sentence;
  padding: 0 0.6rem 0 0.9rem;
  overflow-y: auto;
  outline-offset: -3px;
  font-size: 1.1rem;
  font-weight: 700;
  line-height: 1.25;
  overflow-wrap: anywhere;
}
strong {
  color: var(--caution);
}
span {
  margin: auto 0;
}
.rule {
  grid-area: rule;
}
.buttons {
  grid-area: buttons;
  padding-right: 0.6rem;
}
/* The table's size is fixed here, so the sentence may grow. Room for most of them keeps the controls still. */
@container window (orientation: portrait) or (width < 60rem) or (height < 32rem) {
  .caption {
    grid-template-rows: minmax(5.6rem, auto) auto;
    height: auto;
  }
  .caption:has(.buttons > :nth-child(3), .transport) {
    grid-template: 'sentence' minmax(5rem, auto) 'rule' auto 'buttons' auto / minmax(0, 1fr);
  }
  p {
    padding-block: 0.2rem;
    font-size: 1rem;
  }
  .buttons {
    gap: 0;
    justify-content: space-evenly;
    padding: 0 0.1rem;
  }
  .buttons:not(:has(> :nth-child(3))) {
    flex-direction: column;
  }
}
</style>
