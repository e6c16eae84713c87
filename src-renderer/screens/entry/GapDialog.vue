<script setup lang="ts">
import { ref } from 'vue'
import { t } from '../../base/language'
import type { Entry } from './use-entry'
import FormDialog from '../../stage/sheet/FormDialog.vue'
import SeatChoice from '../../stage/sheet/SeatChoice.vue'
import SegmentedChoice from '../../base/ui/SegmentedChoice.vue'
import ScoreFields from './ScoreFields.vue'

/** With `current` it changes the open round, and otherwise it adds one. */
const { entry, current } = defineProps<{ entry: Entry; current?: boolean }>()
const { rounds, at, sheet, reading, details } = entry.view.value

const isFree = (round: number): boolean =>
  current ? round > (rounds[at - 1]?.round ?? 0) : !rounds.some((summary) => summary.round === round)
const numbers = Array.from({ length: details.options.rounds }, (_, i) => i + 1).filter(isFree)

const round = ref(current ? reading.round : (numbers.find((free) => free > reading.round) ?? numbers[0]))
const leader = ref(reading.leader)
const scores = ref(details.players.map((_, seat): number | '' => (current ? (sheet.gap?.points?.[seat] ?? '') : '')))

function save() {
  const points = round.value > 1 && scores.value[0] !== '' ? { points: scores.value.map(Number) } : {}
  const gap = { kind: 'gap', round: round.value, leader: leader.value, ...points } as const
  if (!current) return numbers.length > 0 && entry.add(round.value, gap)
  if (sheet.gap || round.value !== reading.round || (at > 0 && (leader.value !== reading.leader || gap.points))) {
    return entry.editor.set({ gap, plants: [...reading.leftover, ...sheet.plants] })
  }
  return at === 0 && entry.describe({ ...details, leader: leader.value })
}
</script>

<template>
  <FormDialog :title="current ? t('This round', '這個回合') : t('Skip to a round', '跳到某一回合')" :save="save">
    <p v-if="numbers.length === 0">{{ t('Every round is entered already.', '每個回合都已經記過了。') }}</p>
    <template v-else>
      <p>
        {{
          t(
            'A round can stand by itself, with its own leader and all the plants that were on the table. Rounds left out are shown as a gap.',
            '可以只記某一個回合：記下誰先出，以及當時桌上所有的植物。沒記的回合會標示成空缺。',
          )
        }}
      </p>
      <div class="row">
        <strong>{{ t('Round', '第幾回合') }}</strong>
        <SegmentedChoice
          v-model="round"
          :label="t('Round', '第幾回合')"
          :choices="numbers.map((value) => ({ value, label: String(value) }))"
          data-testid="gap-round"
        />
      </div>
      <SeatChoice
        v-model="leader"
        :label="t('Leader', '起始玩家')"
        :players="details.players"
        data-testid="gap-leader"
      />
      <template v-if="round > 1">
        <strong>{{ t('The scores before it, if you know them', '這回合之前的分數（記得再填）') }}</strong>
        <ScoreFields v-model="scores" :players="details.players" :cards="entry.view.value.cards" />
      </template>
    </template>
  </FormDialog>
</template>
