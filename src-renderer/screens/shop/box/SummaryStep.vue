<script setup lang="ts">
import { Printer } from '@lucide/vue'
import { computed } from 'vue'
import { OPTION_NAMES, type Options } from '@shared/game/options'
import { answerTo, unanswered } from '@shared/settings/rulebook-answers'
import { plural } from '@shared/text/text'
import { asidesOn } from '@shared/words/rulebook'
import { OPTION_WORDS } from '@shared/words/rulebook/options'
import { call } from '../../../base/api'
import { t } from '../../../base/language'
import { boxLink } from '../../../base/links'
import OptionFields from '../../../stage/OptionFields.vue'
import RoundsChoice from '../../../stage/RoundsChoice.vue'
import RulingMark from '../../../stage/RulingMark.vue'
import { useSetup } from '../use-setup'
import { useBoxDraft } from './draft'
import { useNamesDraft } from './names'
import SetupFacts from './SetupFacts.vue'

const { setup } = useSetup()
const box = useBoxDraft()
const names = useNamesDraft()

const loose = computed(() => {
  const open = unanswered(setup.value)
  return [
    box.changed && { step: 'cards', words: t('Card numbers are typed but not saved', '輸入的卡片數字還沒儲存') },
    open.length > 0 && {
      step: open[0],
      words: t(`${plural(open.length, 'ruling is', 'rulings are')} still to check`, `還有 ${open.length} 項裁定沒對照`),
    },
    names.isUnsaved.value && { step: 'names', words: t('A name is typed but not in use', '有輸入的名稱還沒套用') },
  ].flatMap((each) => each || [])
})

const rulings = computed(() =>
  OPTION_NAMES.flatMap((name) =>
    asidesOn(OPTION_WORDS[name].clauses[0], setup.value.options).flatMap((aside) =>
      aside.option === name ? { name, aside } : [],
    ),
  ),
)

const choose = (options: Options) => call('store.change', { options })
</script>

<template>
  <div class="summary" data-testid="box-summary">
    <div class="stack">
      <section class="panel stack">
        <h2>{{ t('Your box', '店裡的牌') }}</h2>
        <ul class="facts">
          <SetupFacts :setup="setup" />
          <li v-for="{ step, words } in loose" :key="step">
            <RouterLink :to="boxLink(step)">{{ words }}</RouterLink>
          </li>
        </ul>
        <RoundsChoice
          :model-value="setup.options.rounds"
          @update:model-value="choose({ ...setup.options, rounds: $event })"
        />
        <p class="fine-print">
          {{
            t(
              'New games, lessons, the teach and the referee use all of this. Saved games keep their own numbers and options.',
              '新牌局、課程、教學和裁判都會套用；已儲存的牌局沿用當時的數字和選項。',
            )
          }}
        </p>
      </section>
      <section class="panel stack reprint">
        <h2>{{ t('Reprint the aids?', '要重印提示卡嗎？') }}</h2>
        <p>
          {{
            t(
              'Sheets that you printed earlier, and a pocket edition saved as a folder, still show the old box.',
              '先前印好的紙本，和存成資料夾的口袋版，內容還是舊的。',
            )
          }}
        </p>
        <div class="row">
          <RouterLink to="/teach/paper" class="button primary" data-testid="reprint">
            <Printer />{{ t('Reprint', '重新列印') }}
          </RouterLink>
          <RouterLink to="/teach" class="button">{{ t('Not now', '先不用') }}</RouterLink>
        </div>
      </section>
    </div>
    <section class="panel stack">
      <h2>{{ t('How the app rules', '程式會這樣判定') }}</h2>
      <ul class="rulings">
        <li v-for="{ name, aside } in rulings" :key="name" :data-ruling="name">
          <RouterLink :to="boxLink(name)">{{ t(aside.text) }}</RouterLink>
          <span v-if="answerTo(name, setup) === undefined" class="fine-print">{{ t('not checked', '未對照') }}</span>
          <span v-else-if="!answerTo(name, setup)" class="fine-print">{{ t('it does not say', '規則書沒有寫') }}</span>
          <RulingMark :aside="aside" :options="setup.options" />
        </li>
      </ul>
      <OptionFields
        :model-value="setup.options"
        :label="t('Choose options without the rulebook', '不看規則書，自己選玩法')"
        @update:model-value="choose"
      />
    </section>
  </div>
</template>

<style scoped>
.summary {
  display: flex;
  flex-wrap: wrap;
  gap: 0.75rem;
  align-items: start;
}
.summary > div {
  flex: 1 1 16rem;
}
.summary > section {
  flex: 3 1 28rem;
}
.panel {
  gap: 0.4rem;
  min-width: 0;
  padding: 0.7rem 1rem;
}
.reprint {
  background: var(--sun-wash);
}
.facts {
  padding-left: 1.2rem;
  list-style: disc;
}
.rulings li {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  padding: 0.15rem 0;
  border-top: 1px solid var(--line);
  font-size: 0.9rem;
}
.rulings a {
  flex: 1;
  min-height: 1.5rem;
  color: inherit;
  text-decoration: none;
}
.rulings a:hover {
  text-decoration: underline;
}
</style>
