<script setup lang="ts">
import {
  Box,
  Drama,
  LayoutGrid,
  ListChecks,
  Lock,
  MonitorUp,
  NotebookPen,
  Play,
  Printer,
  Smartphone,
  StepForward,
} from '@lucide/vue'
import { computed } from 'vue'
import { isStandIns } from '@shared/game/card-set'
import { say } from '@shared/text/text'
import { unanswered } from '@shared/settings/rulebook-answers'
import { useBoxDraft } from '../box/draft'
import { useBoxPlace } from '../box/steps'
import StoreFile from '../box/StoreFile.vue'
import CardFan from '../../../table/CardFan.vue'
import { t } from '../../../base/language'
import { useAutoTeach } from './auto/store'
import CustomerLanguages from './CustomerLanguages.vue'
import PlayerCount from './PlayerCount.vue'
import { usePresentation } from './presentation'
import { useTeachStarts } from './start'
import { useSetup } from '../use-setup'

const { start, startAuto } = useTeachStarts()
const presentation = usePresentation()
const box = useBoxDraft()
const boxPlace = useBoxPlace()
const { setup } = useSetup()
const auto = useAutoTeach()

const AT_THE_TABLE = [
  {
    path: '/companion',
    icon: ListChecks,
    title: say('Game companion', '牌局小幫手'),
    about: say('The lead, a checklist and a score pad.', '誰先出、回合步驟、計分表。'),
  },
  {
    path: '/teach/phones',
    icon: Smartphone,
    title: say('Phones', '手機'),
    about: say('The pocket edition, by a QR code.', '掃 QR 碼，開啟口袋版。'),
  },
  {
    path: '/teach/paper',
    icon: Printer,
    title: say('Paper', '紙本'),
    about: say('Player aid, crib sheet and score sheet.', '玩家提示卡、店員小抄、計分表。'),
  },
  {
    path: '/teach/kiosk',
    icon: Lock,
    title: say('Kiosk', '自助模式'),
    about: say('Lock the app for customers on their own.', '鎖定程式，讓客人自己操作。'),
  },
]

const forTheStore = computed(() => [
  {
    path: boxPlace.value && !box.changed ? `/teach/box/${boxPlace.value}` : '/teach/box',
    icon: Box,
    title: say('Match my box', '對照店裡的牌'),
    about: box.changed
      ? say('What you typed is not saved yet.', '輸入的內容還沒儲存。')
      : boxPlace.value
        ? say('Carry on where you left off.', '從上次停下的地方繼續。')
        : isStandIns(setup.value.cards) && unanswered(setup.value).length > 0
          ? say('Ten minutes with your cards and rulebook.', '拿出實體卡和規則書，約十分鐘。')
          : say('Your numbers, rulings, names and notes.', '店裡的數字、裁定、名稱與附註。'),
  },
  {
    path: '/teach/script',
    icon: NotebookPen,
    title: say('Your script', '店裡的講稿'),
    about: say('Untick scenes, and use your own words.', '刪減段落，改成自己的說法。'),
  },
  {
    path: '/teach/rehearse',
    icon: Drama,
    title: say('Rehearsal', '店員演練'),
    about: say('New staff try the teach and the questions.', '新店員練講解、練回答問題。'),
  },
])

const groups = computed(() => [
  { title: say('For the customers', '給客人用'), doors: AT_THE_TABLE },
  { title: say('For the store', '店家設定'), doors: forTheStore.value },
])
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
          <button type="button" class="button primary offer" data-testid="teach-auto" @click="startAuto">
            <Play />
            <span>
              {{ t('Start, and walk away', '自動教學，按了就能走') }}
              <small>{{ t('a voice and subtitles, with their real cards', '語音加字幕，帶著客人用實體卡開局') }}</small>
            </span>
          </button>
          <RouterLink v-if="auto.place" to="/teach/auto" class="button" data-testid="resume-auto">
            <StepForward />{{ t('Carry on', '繼續上次') }}
          </RouterLink>
          <button
            type="button"
            class="button"
            :aria-pressed="presentation.audience"
            data-testid="second-window"
            @click="presentation.toggleAudience"
          >
            <MonitorUp />{{ t('Second screen', '第二螢幕') }}
          </button>
        </div>
      </div>
      <CardFan class="fan" :species="['buffalo', 'elephant', 'tiger']" />
      <div class="staffed row">
        <b>{{ t('Or teach it yourself', '或是由店員來教') }}</b>
        <button type="button" class="button" data-testid="teach-short" @click="start('short')">
          {{ t('2 minutes and a guided round', '兩分鐘，再帶玩一回合') }}
        </button>
        <button type="button" class="button" data-testid="teach-full" @click="start('full')">
          {{ t('5 minutes, every rule', '五分鐘完整規則') }}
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
          <StepForward />{{ t('Back to your slide', '回到剛才那一頁') }}
        </RouterLink>
      </div>
    </section>
    <nav v-for="{ title, doors } in groups" :key="title.en" class="doors" :aria-label="t(title)">
      <RouterLink
        v-for="door in doors"
        :key="door.path"
        :to="door.path"
        class="panel"
        :data-testid="`door-${door.path.replace('/teach', '').split('/')[1]}`"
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
  gap: 0.9rem 1.5rem;
  padding: 1rem 1.5rem 0.8rem;
}
.start > .stack {
  flex: 1 1 32rem;
  gap: 0.8rem;
}
.fan {
  flex: 1 1 auto;
  font-size: 2rem;
}
.staffed {
  flex-basis: 100%;
  padding-top: 0.7rem;
  border-top: 1px solid var(--line);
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
  min-height: 2.5rem;
  font-size: 1.15rem;
}
.offer {
  gap: 0.8rem;
  min-height: 4.6rem;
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
  padding: 0.6rem 1rem;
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
  .start {
    padding-inline: 0.8rem;
  }
  .start > .fan {
    display: none;
  }
  .choices {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }
  .large :deep(button) {
    font-size: 1rem;
  }
  .offer {
    padding-inline: 1rem;
    font-size: 1.3rem;
  }
}
</style>
