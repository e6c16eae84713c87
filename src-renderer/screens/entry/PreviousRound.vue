<script setup lang="ts">
import { computed } from 'vue'
import { totalValue } from '@shared/game/cards'
import type { Reading } from '@shared/record/sheet'
import { roundWords } from '@shared/text/text'
import { signed } from '@shared/text/numbers'
import { t } from '../../base/language'
import ChoiceList from '../../stage/sheet/ChoiceList.vue'
import PlayerTag from '../../table/PlayerTag.vue'
import type { Entry } from './use-entry'

// A round's last card opens the next, so its choices and points stay within reach here.
const { entry, reading } = defineProps<{ entry: Entry; reading: Reading }>()
const players = computed(() => entry.view.value.details.players)
const food = computed(() => (reading.misplay?.result ?? reading.result).food)
</script>

<template>
  <section class="panel" :aria-label="t(roundWords(reading.round))" data-testid="previous-round">
    <header class="row">
      <button
        type="button"
        class="button small"
        data-testid="open-previous"
        @click="entry.open(entry.view.value.at - 1)"
      >
        {{ t(roundWords(reading.round)) }}
      </button>
      <span v-for="(player, seat) in players" :key="seat" class="inline gain">
        <PlayerTag :player="player" /><strong data-testid="gain">{{ signed(totalValue(food[seat])) }}</strong>
      </span>
      <span v-if="reading.choices.length > 0" class="fine-print">
        {{ t('Chose otherwise? Tap that card.', '當時不是這樣選？點那張牌就能改。') }}
      </span>
    </header>
    <ChoiceList :choices="reading.choices" :players="players" brief @choose="entry.chooseBefore" />
  </section>
</template>

<style scoped>
section {
  display: grid;
  gap: 0.2rem;
  margin-top: auto;
  padding: 0.35rem 0.6rem;
}
header {
  gap: 0.2rem 0.9rem;
}
.gain {
  gap: 0.25rem;
  max-width: 9rem;
  font-size: 0.9rem;
}
strong {
  color: var(--leaf-ink);
}
.fine-print {
  margin-left: auto;
}
</style>
