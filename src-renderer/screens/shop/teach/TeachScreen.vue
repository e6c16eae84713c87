<script setup lang="ts">
import { Box, LayoutGrid, Lock, MonitorUp, NotebookPen, Play, Printer, StepForward } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { isStandIns } from '@shared/game/card-set'
import type { Length } from '@shared/words/teach/scene-ids'
import { say } from '@shared/text/text'
import { useBoxDraft } from '../box/draft'
import StoreFile from '../box/StoreFile.vue'
import CardFan from '../../../table/CardFan.vue'
import { t } from '../../../base/language'
import CustomerLanguages from './CustomerLanguages.vue'
import PlayerCount from './PlayerCount.vue'
import { usePresentation } from './presentation'
import { useSetup } from '../use-setup'

const router = useRouter()
const presentation = usePresentation()
const box = useBoxDraft()
const { setup } = useSetup()

const doors = computed(() => [
  {
    path: 'box',
    icon: Box,
    title: say('Your box', '店裡的牌'),
    about: box.changed
      ? say('What you typed is not saved yet.', '輸入的內容還沒儲存。')
      : isStandIns(setup.value.cards)
        ? say('Our numbers are stand-ins. Type in yours.', '目前是暫定數字，請輸入實體卡的。')
        : say('Your own numbers and rule options.', '店裡的卡片數字與規則選項。'),
  },
  {
    path: 'script',
    icon: NotebookPen,
    title: say('Your script', '店裡的講稿'),
    about: say('Untick scenes, and use your own words.', '刪減段落，改成自己的說法。'),
  },
  {
    path: 'paper',
    icon: Printer,
    title: say('Paper', '紙本'),
    about: say('Player aid, crib sheet and score sheet.', '玩家提示卡、店員小抄、計分表。'),
  },
  {
    path: 'kiosk',
    icon: Lock,
    title: say('Kiosk', '自助模式'),
    about: say('Lock the app for customers on their own.', '鎖定程式，讓客人自己操作。'),
  },
])

async function start(length: Length): Promise<void> {
  await presentation.start(length)
  await router.push('/teach/show')
}
</script>

<template>
  <div class="page stack">
    <section class="start panel row">
      <div class="stack">
        <h1>{{ t('Teach a table', '教一桌客人') }}</h1>
        <div class="choices">
          <b>{{ t('Players', '人數') }}</b>
          <PlayerCount class="large" />
          <b>{{ t('Language', '語言') }}</b>
          <CustomerLanguages class="large" />
        </div>
        <div class="row">
          <button type="button" class="button primary offer" data-testid="teach-short" @click="start('short')">
            <Play />
            <span>
              {{ t('Start: 2 minutes', '開始：兩分鐘') }}
              <small>{{ t('then a guided round with their cards', '接著用實體卡帶玩一回合') }}</small>
            </span>
          </button>
          <button type="button" class="button offer" data-testid="teach-full" @click="start('full')">
            <span
              >{{ t('5 minutes', '五分鐘') }}<small>{{ t('every rule', '完整規則') }}</small></span
            >
          </button>
        </div>
        <div class="row">
          <button
            type="button"
            class="button"
            :aria-pressed="presentation.audience"
            data-testid="second-window"
            @click="presentation.toggleAudience"
          >
            <MonitorUp />{{ t('Second screen', '第二螢幕') }}
          </button>
          <button type="button" class="button" data-testid="teach-table" @click="start('table')">
            <LayoutGrid />{{ t('Only the table screen', '只顯示桌邊提示') }}
          </button>
          <RouterLink
            v-if="presentation.unfinished"
            to="/teach/show"
            class="button"
            :title="t(presentation.unfinished.headline)"
            data-testid="resume"
          >
            <StepForward />{{ t('Carry on', '繼續上次') }}
          </RouterLink>
        </div>
      </div>
      <CardFan class="fan" :species="['buffalo', 'elephant', 'tiger']" />
    </section>
    <nav class="doors" :aria-label="t('For the store', '店家設定')">
      <RouterLink
        v-for="door in doors"
        :key="door.path"
        :to="`/teach/${door.path}`"
        class="panel"
        :data-testid="`door-${door.path}`"
      >
        <strong class="inline"><component :is="door.icon" />{{ t(door.title) }}</strong>
        <span class="fine-print">{{ t(door.about) }}</span>
      </RouterLink>
    </nav>
    <StoreFile />
  </div>
</template>

<style scoped>
.start {
  gap: 1.5rem;
  padding: 1.4rem 1.8rem;
}
.start > .stack {
  flex: 1 1 32rem;
  gap: 1.1rem;
}
.fan {
  flex: 1 1 auto;
  font-size: 2.2rem;
}
.choices {
  display: grid;
  grid-template-columns: auto minmax(0, 28rem);
  gap: 0.7rem 1.2rem;
  align-items: center;
  justify-content: start;
  font-size: 1.15rem;
}
.large :deep(button) {
  min-height: 3rem;
  font-size: 1.25rem;
}
.offer {
  gap: 0.8rem;
  min-height: 5rem;
  padding-inline: 1.8rem;
  font-size: 1.6rem;
  text-align: start;
}
small {
  display: block;
  font-size: 1rem;
}
.doors {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
  gap: 0.75rem;
}
.doors a {
  display: grid;
  align-content: start;
  padding: 0.8rem 1rem;
  color: var(--leaf-ink);
  text-decoration: none;
}
.doors a:hover {
  box-shadow: 0 0.2rem 0.8rem var(--shade);
}
strong {
  gap: 0.4rem;
  font-size: 1.1rem;
}
@container window (width < 30rem) {
  .start > .fan {
    display: none;
  }
}
</style>
