<script setup lang="ts">
// A round in order. Ticking is optional: it only keeps the place, and opens the next step's rules.
import { ArrowLeft, ArrowRight, ChevronDown, Trophy } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { RULEBOOK } from '@shared/words/rulebook'
import { call, useReply } from '../../../../base/api'
import { t } from '../../../../base/language'
import IconButton from '../../../../base/ui/IconButton.vue'
import ModalDialog from '../../../../base/ui/ModalDialog.vue'
import ClauseText from '../../../../stage/ClauseText.vue'
import PlayerTag from '../../../../table/PlayerTag.vue'
import SpeciesPicture from '../../../../table/SpeciesPicture.vue'
import { useSetup } from '../../use-setup'
import type { Game } from './game'

const { game } = defineProps<{ game: Game }>()
const emit = defineEmits<{ change: [changes: Partial<Game>] }>()
const { setup } = useSetup()
const lastRound = computed(() => setup.value.options.rounds)
const list = useTemplateRef('list')

const steps = useReply(
  () => JSON.stringify([game.players, setup.value.options]),
  (_, signal) => call('teach.checklist', { players: game.players }, signal),
)
const isSeated = computed(() => game.colours.length >= game.players)
const fromLeader = computed(() => [...game.colours.slice(game.leader), ...game.colours.slice(0, game.leader)])

/** A round opens with every step in sight, and none spelled out. */
const open = ref(game.ticked || undefined)
watch([() => game.ticked, () => game.round], async ([ticked]) => {
  open.value = ticked || undefined
  await nextTick()
  if (ticked > 0) list.value?.children[ticked]?.scrollIntoView({ block: 'nearest' })
  else list.value?.closest('.scrolls')?.scrollTo(0, 0)
})

const isAskingWhoAte = ref(false)
async function nextRound(forager?: number): Promise<void> {
  isAskingWhoAte.value = false
  const { players, round, leader, led } = game
  const next = isSeated.value ? await call('teach.nextLeader', { players, leader, forager }) : leader
  emit('change', { round: round + 1, leader: next, led: [...led, leader], ticked: 0 })
}

const roundBefore = () =>
  emit('change', {
    round: game.round - 1,
    leader: game.led.at(-1) ?? game.leader,
    led: game.led.slice(0, -1),
    ticked: 0,
  })
</script>

<template>
  <section class="panel">
    <ol ref="list" data-testid="checklist">
      <li
        v-for="({ title, picture, clauses }, at) in steps"
        :key="clauses[0]"
        :class="{ now: at === game.ticked }"
        :data-step="clauses[0]"
      >
        <div class="inline">
          <label class="inline">
            <input
              type="checkbox"
              :checked="at < game.ticked"
              @change="emit('change', { ticked: at < game.ticked ? at : at + 1 })"
            />
            <SpeciesPicture class="picture" :species="picture" aria-hidden="true" />
            <b>{{ t(title) }}</b>
          </label>
          <IconButton
            :icon="ChevronDown"
            :label="t(`Rules: ${t(title)}`, `規則：${t(title)}`)"
            :aria-expanded="open === at"
            @click="open = open === at ? undefined : at"
          />
        </div>
        <p v-if="isSeated && clauses.includes('tie.seat')" class="ties row" data-testid="ties">
          {{ t('By seat:', '座位順序：') }}
          <PlayerTag v-for="colour in fromLeader" :key="colour" :player="{ colour }" />
        </p>
        <div v-if="open === at" class="rules stack">
          <p v-for="id in clauses" :key="id" :data-clause="id">
            <b v-if="clauses.length > 1">{{ t(RULEBOOK[id].title) }}</b>
            <ClauseText :id="id" :options="setup.options" />
          </p>
        </div>
      </li>
    </ol>
    <footer class="inline">
      <IconButton
        :icon="ArrowLeft"
        :label="t('The round before', '上一回合')"
        :disabled="game.round === 1"
        data-testid="round-before"
        @click="roundBefore"
      />
      <button
        v-if="game.round < lastRound"
        type="button"
        class="button primary big"
        data-testid="next-round"
        @click="isSeated ? (isAskingWhoAte = true) : nextRound()"
      >
        {{ t('Next round', '下一回合') }}<ArrowRight />
      </button>
      <button
        v-else
        type="button"
        class="button primary big"
        data-testid="to-score"
        @click="emit('change', { page: 'score' })"
      >
        <Trophy />{{ t('Count the score', '開始計分') }}
      </button>
    </footer>
    <ModalDialog v-if="isAskingWhoAte" :title="t('Who ate first?', '誰最先吃到？')" @close="isAskingWhoAte = false">
      <div class="stack">
        <div class="foragers">
          <button
            v-for="(colour, seat) in game.colours"
            :key="colour"
            type="button"
            class="button big"
            :data-forager="colour"
            @click="nextRound(seat)"
          >
            <PlayerTag :player="{ colour }" />
          </button>
          <button type="button" class="button big" data-forager="nobody" @click="nextRound()">
            {{ t('Nobody', '都沒吃到') }}
          </button>
        </div>
        <p class="fine-print"><ClauseText id="end.plants" :options="setup.options" /></p>
      </div>
      <template #actions>
        <button type="button" class="button" data-testid="ended-early" @click="emit('change', { page: 'score' })">
          <Trophy />{{ t('Out of plants: count the score', '植物不夠了，開始計分') }}
        </button>
      </template>
    </ModalDialog>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-direction: column;
}
ol {
  flex: 1;
}
li {
  padding: 0 0.3rem 0 0.8rem;
  border-bottom: 1px solid var(--line);
  scroll-margin-bottom: 4rem;
}
li:first-child {
  border-radius: var(--radius) var(--radius) 0 0;
}
.now {
  background: var(--sun-wash);
}
label {
  flex: 1;
  gap: 0.7rem;
  min-height: 2.9rem;
  font-size: 1.15rem;
  line-height: 1.15;
  cursor: pointer;
}
input {
  width: 1.4rem;
  height: 1.4rem;
}
:checked ~ b {
  color: var(--soft-ink);
  font-weight: 500;
}
.picture {
  flex: none;
  width: 1.9rem;
}
[aria-expanded='true'] {
  rotate: 180deg;
}
.ties,
.rules {
  padding: 0 0.5rem 0.5rem 2.1rem;
}
.ties {
  gap: 0 0.6rem;
  font-weight: 700;
}
.rules {
  gap: 0.4rem;
  line-height: 1.35;
}
.rules b {
  color: var(--leaf-ink);
}
footer {
  position: sticky;
  bottom: 0;
  padding: 0.4rem 0.6rem;
  border-radius: 0 0 var(--radius) var(--radius);
  background: var(--card);
}
footer .big {
  flex: 1;
}
.foragers {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.5rem;
}
.foragers .big {
  padding-inline: 0.5rem;
}
@container window (width < 50rem) or (height < 32rem) {
  label {
    min-height: 2.75rem;
    font-size: 1rem;
  }
  .ties,
  .rules {
    padding-left: 0;
    font-size: 0.92rem;
  }
  footer {
    bottom: -0.5rem;
    padding-block: 0.25rem;
  }
  footer .big {
    min-height: 2.75rem;
  }
}
</style>
