<script setup lang="ts">
import { computed } from 'vue'
import type { Verdict } from '@shared/api/referee'
import { cardList } from '@shared/words/narration/cast'
import { OPTION_NAMES, type OptionName } from '@shared/game/options'
import { RULEBOOK } from '@shared/words/rulebook'
import { optionWords } from '@shared/words/rulebook/options'
import { playerWords, type Player } from '@shared/game/seats'
import { hasAnimals, isWhole, type Sheet } from '@shared/record/sheet'
import { en, listOf, say, sentences, zh, type Text } from '@shared/text/text'
import { answerTo } from '@shared/settings/rulebook-answers'
import ChoiceList from '../../stage/sheet/ChoiceList.vue'
import FlagList from '../../stage/sheet/FlagList.vue'
import MisplayNote from '../../stage/sheet/MisplayNote.vue'
import ResultTable from '../../stage/sheet/ResultTable.vue'
import HouseNote from '../../stage/HouseNote.vue'
import RulingMark from '../../stage/RulingMark.vue'
import { t } from '../../base/language'
import { useSettings } from '../../base/settings'
import OtherwiseLink from './OtherwiseLink.vue'
import { useReferee } from './store'

const { verdict, sheet, players } = defineProps<{ verdict: Verdict; sheet: Sheet; players: readonly Player[] }>()
const referee = useReferee()
const { editor } = referee
const who = (seat: number) => playerWords(players[seat])

const hasNoPlants = computed(() => sheet.plants.length + verdict.reading.leftover.length === 0)
const keepsScore = computed(() => verdict.rounds.length > 1)
const winners = computed(() => verdict.winners && t(listOf(verdict.winners.map(who))))

/** A table by itself may be from any point of a game, so its refill is not judged. */
const flags = computed(() => {
  const summary = verdict.rounds.find(({ round }) => round === verdict.reading.round)
  return keepsScore.value && (summary?.whole || summary?.exhausted) ? summary.flags : []
})

const settings = useSettings()
/** From its second round on, a game keeps its options. These are the ones that the store's rulebook now contradicts. */
const outdated = computed(() =>
  OPTION_NAMES.flatMap((name): [OptionName, string][] => {
    const answer = answerTo(name, settings.setup)
    return answer && answer !== verdict.options[name] ? [[name, answer]] : []
  }),
)

async function followRulebook(): Promise<void> {
  const options = { ...verdict.options, ...Object.fromEntries(outdated.value) }
  if (referee.dispute) await referee.describe({ ...referee.dispute.game.details, options })
}

function otherwise({ options, result }: Verdict['alternatives'][number]): {
  uncited: OptionName[]
  supposing: Text
  then: Text
} {
  const ruled = verdict.reading.result
  const changed = result.food.map((food, seat) => {
    const cards = cardList(food)
    return (
      cards.en !== cardList(ruled.food[seat]).en && say(en`${who(seat)} gets ${cards}.`, zh`${who(seat)}：${cards}。`)
    )
  })
  const leader = who(result.nextLeader)
  return {
    uncited: OPTION_NAMES.filter((name) => options[name] && !verdict.rulings.some(({ option }) => option === name)),
    supposing: sentences(...OPTION_NAMES.map((name) => options[name] && optionWords(name, options[name]))),
    then: sentences(
      ...changed,
      result.nextLeader !== ruled.nextLeader && say(en`${leader} leads next.`, zh`下回合由${leader}先出。`),
    ),
  }
}
</script>

<template>
  <div class="verdict" data-testid="verdict">
    <p v-if="winners" class="winners" data-testid="winners">
      {{ t(`Game over. Won by ${winners}.`, `遊戲結束，${winners}獲勝！`) }}
    </p>
    <p v-if="referee.few && referee.page === 'cards'" class="hint">
      {{
        t(
          'Each animal goes to another player. For one player’s second card, tap its empty place first.',
          '每點一隻動物就算另一位玩家的。同一位玩家的第二張牌，請先點它的空位。',
        )
      }}
    </p>
    <p v-else-if="!hasAnimals(sheet) && !keepsScore" class="hint">
      {{
        t(
          'Tap the plants, and then the revealed cards from the leader on.',
          '先點桌上的植物，再從先出的人開始點翻開的動物。',
        )
      }}
    </p>
    <p v-else-if="!referee.few && !referee.isSettled" class="hint" data-testid="unsettled">
      {{
        t(
          'The points depend on what the players chose. The referee asks first.',
          '分數要看玩家當時怎麼選，裁判會先問清楚。',
        )
      }}
    </p>
    <ResultTable
      v-else-if="!referee.few"
      :result="verdict.reading.misplay?.result ?? verdict.reading.result"
      :players="players"
      :totals="keepsScore"
    />
    <div class="reasons" tabindex="0" role="region" :aria-label="t('Reasons and choices', '理由與選擇')">
      <FlagList :flags="flags" /><template v-if="hasAnimals(sheet)">
        <p v-if="!isWhole(sheet)" class="caution" data-testid="partial">
          {{
            t(
              'Only some of the cards are in. Those left out may change the answer.',
              '目前只輸入了一部分的牌，沒輸入的牌可能會改變結果。',
            )
          }}
        </p>
        <p v-if="hasNoPlants" class="caution" data-testid="no-plants">
          {{
            t(
              'No plants are in. Add any that these animals could eat.',
              '還沒輸入植物。桌上如果有這些動物能吃的，請加進來。',
            )
          }}
        </p>
        <p v-if="outdated.length > 0" class="caution" data-testid="outdated">
          {{
            t(
              'This game began with other options than the store’s rulebook gives.',
              '這一局開始時的選項，和本店規則書不一樣。',
            )
          }}
          <button type="button" class="button small" @click="followRulebook">
            {{ t('Judge it all by the rulebook', '整局改照規則書判') }}
          </button>
        </p>
        <div v-if="referee.isSettled" class="grounds" data-testid="rulings">
          <p v-for="(aside, i) in verdict.rulings" :key="i">
            <RulingMark class="chip" :aside="aside" :options="verdict.options" />
            <strong>{{ t(RULEBOOK[aside.clause].title) }}{{ t(':', '：') }}</strong> {{ t(aside.text) }}
            <HouseNote :clause="aside.clause" />
            <OtherwiseLink :option="aside.option" :clause="aside.clause" />
          </p>
          <p v-if="verdict.rulings.length === 0" class="fine-print">
            {{ t('This follows from the game’s own rules.', '這個結果完全來自遊戲本身的規則。') }}
          </p>
        </div>
        <div v-if="referee.isSettled" class="grounds" data-testid="alternatives">
          <p v-for="({ uncited, supposing, then }, i) in verdict.alternatives.map(otherwise)" :key="i">
            <span class="chip">{{ t('With another option', '換個選項') }}</span> {{ t(supposing) }}
            <strong>{{ t(then) }}</strong>
            <OtherwiseLink v-for="name in uncited" :key="name" :option="name" />
          </p>
          <p v-if="verdict.alternatives.length === 0" class="fine-print">
            {{ t('No rule option would change it.', '換成任何規則選項，結果都一樣。') }}
          </p>
        </div>
        <ChoiceList :choices="verdict.reading.choices" :players="players" given-only @choose="editor.choose" />
        <MisplayNote v-if="isWhole(sheet) && referee.isSettled" :editor="editor" :options="verdict.options" />
      </template>
    </div>
  </div>
</template>

<style scoped>
.verdict,
.reasons,
.grounds {
  display: flex;
  flex-direction: column;
  gap: 0.35rem;
}
.verdict {
  position: relative;
  min-height: 0;
  padding: 0.3rem 0.7rem 0;
  overflow-wrap: anywhere;
}
/* The result stays in sight while a choice is changed. */
.reasons {
  margin: 0 -0.7rem;
  padding: 0.4rem 0.7rem;
  overflow-y: auto;
  border-top: 1px solid var(--line);
  outline-offset: -3px;
}
.hint {
  padding-block: 0.5rem;
  color: var(--soft-ink);
}
.grounds p:not(.fine-print),
.caution {
  font-size: 0.88rem;
  line-height: 1.35;
}
.caution,
.winners {
  padding: 0.35rem 0.6rem;
  border-radius: 0.5rem;
  background: var(--sun-wash);
}
.winners {
  font-size: 1.1rem;
  font-weight: 800;
}
.grounds .chip {
  margin-right: 0.35rem;
}
</style>
