<script setup lang="ts">
// What the customers see. It fills its parent, and everything in it scales with it.
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { Face } from '@shared/game/cards'
import type { ClauseId } from '@shared/game/clauses'
import { STAND_IN_NOTICE } from '@shared/words/rulebook'
import { pageOf, type CardPageId } from '@shared/words/rulebook/card-pages'
import type { Slide } from '@shared/words/teach/talk'
import type { Language } from '@shared/text/text'
import { t } from '../../../../base/language'
import { useSetup } from '../../use-setup'
import CardHelp from '../CardHelp.vue'
import AidPicture from './AidPicture.vue'
import BothWords from './BothWords.vue'
import CardsPicture from './CardsPicture.vue'
import DietsPicture from './DietsPicture.vue'
import TablePicture from './TablePicture.vue'

const { slide, showing } = defineProps<{
  slide: Slide
  showing: number
  languages: readonly Language[]
  players: number
  paused?: boolean
}>()
const emit = defineEmits<{
  example: [clause: ClauseId]
  ended: []
  /** A tap that no card or button took. */
  tap: []
  /** A card of the table began, or ceased, to tell its story. */
  story: [isOpen: boolean]
}>()
/** The big card that was tapped, or `which` while one is being chosen. */
const asking = defineModel<CardPageId | 'which'>('asking')
const { setup } = useSetup()

const picture = computed(() => slide.picture)
const notice = computed(() => {
  if (picture.value.kind === 'table') return picture.value.scene.notice
  // Cards shown one by one are the ones that customers hold up against the box's.
  return picture.value.kind === 'cards' && picture.value.standIns ? STAND_IN_NOTICE : undefined
})

const table = useTemplateRef('table')
const tellsStory = ref(false)
watch(tellsStory, (isOpen) => emit('story', isOpen))
watch(
  () => showing,
  () => (tellsStory.value = false),
)
const askAbout = (card: Face | CardPageId) => (asking.value = typeof card === 'string' ? card : pageOf(card))

function onTap({ target }: MouseEvent): void {
  if (picture.value.kind === 'aid' || (target as Element).closest('button')) return
  if (tellsStory.value) table.value?.dismissStory()
  else emit('tap')
}
</script>

<template>
  <div class="frame" data-testid="slide" :data-scene="slide.scene" :data-kind="picture.kind">
    <div :class="['slide', picture.kind]" @click.capture="onTap">
      <h1 aria-live="polite"><BothWords :text="slide.headline" :languages="languages" /></h1>
      <div class="picture">
        <TablePicture
          v-if="picture.kind === 'table'"
          ref="table"
          :picture="picture"
          :paused="paused"
          :showing="showing"
          :languages="languages"
          @ended="$emit('ended')"
          @story="tellsStory = $event"
          @card="askAbout"
        />
        <CardsPicture
          v-else-if="picture.kind === 'cards'"
          :groups="picture.groups"
          :languages="languages"
          @card="askAbout"
        />
        <DietsPicture
          v-else-if="picture.kind === 'diets'"
          :animals="picture.animals"
          :options="setup.options"
          :languages="languages"
          @card="askAbout"
        />
        <AidPicture
          v-else
          :players="picture.players"
          :options="setup.options"
          :languages="languages"
          @example="$emit('example', $event)"
        />
      </div>
      <ul v-if="slide.points">
        <li v-for="point in slide.points" :key="point.en"><BothWords :text="point" :languages="languages" /></li>
      </ul>
      <p class="notice" data-testid="notice">
        <span v-for="language in languages" :key="language" :lang="language">{{ notice?.[language] }}{{ ' ' }}</span>
      </p>
    </div>
    <Teleport to="#app">
      <CardHelp
        v-if="asking"
        :card="asking === 'which' ? undefined : asking"
        :players="players"
        :back="t('Back to the teach', '回到教學')"
        @pick="asking = $event"
        @close="asking = undefined"
      />
    </Teleport>
  </div>
</template>

<style scoped>
.frame {
  container-type: size;
  width: 100%;
  height: 100%;
  background: var(--canopy);
  color: var(--on-canopy);
  user-select: none;
  --focus: var(--sun);
}
.slide {
  display: flex;
  flex-direction: column;
  gap: 0.3em;
  height: 100%;
  padding: 0.4em 0.7em 0.15em;
  font-size: min(2.5cqw, 4.6cqh);
  font-weight: 800;
  line-height: 1.2;
}
h1 {
  color: var(--sun);
  font-size: 1.65em;
  font-weight: 900;
  line-height: 1.15;
  text-align: center;
}
/* Side by side, two languages leave more height to the cards. */
h1 > .words {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.7em;
  align-items: baseline;
  justify-content: center;
}
.aid h1 {
  font-size: 1.05em;
}
.picture {
  container-type: size;
  flex: 1;
  min-height: 0;
}
ul {
  display: flex;
  gap: 0.6em;
  justify-content: center;
  font-size: 0.82em;
  text-align: center;
}
li {
  padding: 0.3em 0.9em;
  border-radius: 0.8em;
  background: var(--card);
  color: var(--ink);
}
.notice {
  font-size: max(0.4em, 9px);
  font-weight: 500;
  text-align: center;
}
@container (orientation: portrait) {
  .slide.table {
    font-size: min(5cqw, 3cqh);
  }
  ul {
    flex-wrap: wrap;
  }
}
@container window (orientation: portrait) and (width < 38rem) {
  .slide:not(.aid) {
    padding-inline: 0.3em;
    font-size: 4.2cqw;
  }
  .slide:not(.aid) h1 {
    font-size: 1.3em;
  }
  ul {
    flex-wrap: wrap;
    gap: 0.25em;
  }
  li {
    padding-block: 0.15em;
  }
}
</style>
