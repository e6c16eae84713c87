<script setup lang="ts">
// What a card does: its rule, and its example on request. With no card, it asks which.
import { CirclePlay, Scale, Undo2 } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import type { ClauseId } from '@shared/game/clauses'
import { RULEBOOK } from '@shared/words/rulebook'
import { CARD_PAGES, type CardPageId } from '@shared/words/rulebook/card-pages'
import { t } from '../../../base/language'
import ModalDialog from '../../../base/ui/ModalDialog.vue'
import ClauseText from '../../../stage/ClauseText.vue'
import CardEmblem from '../../rules/CardEmblem.vue'
import ExamplePlayer from '../../rules/ExamplePlayer.vue'
import { useSetup } from '../use-setup'
import CardButtons from './CardButtons.vue'

const { card, players } = defineProps<{ card?: CardPageId; players: number; back: string; hasReferee?: boolean }>()
const emit = defineEmits<{ pick: [card: CardPageId]; referee: []; close: [] }>()
const { setup } = useSetup()
const example = ref<ClauseId>()
watch(
  () => card,
  () => (example.value = undefined),
)

const page = computed(() => card && CARD_PAGES[card])
/** The card's own clauses, such as `tiger.hunt`, for this many players. */
const clauses = computed(() => {
  const all =
    page.value?.clauses.filter((id) => id !== (players === 2 ? 'vulture.scavenge' : 'vulture.two-players')) ?? []
  return all.filter((id, at) => at === 0 || id.startsWith(`${card}.`))
})
</script>

<template>
  <ModalDialog
    :title="page ? t(page.title) : t('Which card?', '想問哪一張？')"
    :wide="Boolean(example)"
    data-testid="card-help"
    @close="emit('close')"
  >
    <div v-if="example" class="example"><ExamplePlayer :clause="example" touch /></div>
    <div v-else-if="card && page" class="stack">
      <div class="about inline">
        <CardEmblem :id="card" class="face" :cards="setup.cards" />
        <p>{{ t(page.about) }}</p>
      </div>
      <section v-for="id in clauses" :key="id" :data-clause="id">
        <h3 class="inline">
          {{ t(RULEBOOK[id].title) }}
          <button type="button" class="button small" data-testid="show-example" @click="example = id">
            <CirclePlay />{{ t('Show us', '看範例') }}
          </button>
        </h3>
        <ClauseText :id="id" :options="setup.options" />
      </section>
    </div>
    <CardButtons v-else @pick="emit('pick', $event)" />
    <template #actions>
      <button v-if="hasReferee" type="button" class="button" data-testid="ask-referee" @click="emit('referee')">
        <Scale />{{ t('Referee', '問裁判') }}
      </button>
      <button type="button" class="button primary" autofocus data-testid="go-back" @click="emit('close')">
        <Undo2 />{{ back }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.about {
  gap: 0.9rem;
  font-size: 1.1rem;
  font-weight: 700;
  line-height: 1.3;
}
.face {
  flex: none;
  width: 4.6rem;
}
h3 {
  justify-content: space-between;
  color: var(--leaf-ink);
}
h3 .button {
  flex: none;
}
.example {
  min-height: min(30rem, 68vh);
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}
</style>
