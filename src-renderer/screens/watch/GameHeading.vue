<script setup lang="ts">
import { ChevronDown, Pencil } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { GameView } from '@shared/api/games'
import { gameTitle } from '@shared/record/record'
import { say } from '@shared/text/text'
import { useKiosk } from '../../base/kiosk'
import { t } from '../../base/language'
import { entryLink } from '../../base/links'
import ContinueLink from '../play/ContinueLink.vue'
import { noteTrouble } from './notes/writers'
import ShareButton from './share/ShareButton.vue'
import DetailsDialog from './DetailsDialog.vue'
import HandsChoice from './HandsChoice.vue'
import { typedDetails, useWatch } from './store'

const { view } = defineProps<{ view: GameView }>()
const EDIT = say('Edit the moves', '修改牌局內容')
const kiosk = useKiosk()
const { moment } = useWatch().playback
const unsaved = computed(() => view.unsaved ?? noteTrouble(view.id))
const editing = ref(Boolean(typedDetails(view.id).value))
</script>

<template>
  <header class="heading">
    <div class="title">
      <h1>
        <button
          type="button"
          :title="t('Title, date, names and tags', '標題、日期、名字與標籤')"
          @click="editing = true"
        >
          <span class="ellipsis" data-testid="game-title">{{ t(gameTitle(view)) }}</span>
          <ChevronDown />
        </button>
      </h1>
      <ContinueLink v-if="view.resumable" :id="view.id" />
      <RouterLink
        v-else-if="!kiosk.locked"
        class="icon-button"
        :to="entryLink(view.id, moment?.frame.round)"
        :aria-label="t(EDIT)"
        :title="t(EDIT)"
        data-testid="edit-moves"
      >
        <Pencil />
      </RouterLink>
      <ShareButton v-if="!kiosk.locked" />
      <slot />
    </div>
    <HandsChoice :players="view.players" />
    <p v-if="unsaved" class="unsaved" role="alert" data-testid="unsaved">
      <strong>{{ t('Not saved yet.', '尚未儲存。') }}</strong>
      {{ t(unsaved.text) }}
      {{ t('Your work is kept, and saving is tried again.', '你的修改都還在，程式會持續重試。') }}
    </p>
    <DetailsDialog v-if="editing" :view="view" @close="editing = false" />
  </header>
</template>

<style scoped>
.heading {
  display: flex;
  flex-wrap: wrap;
  gap: 0.1rem 1rem;
  padding: 0.2rem 0.5rem 0.3rem;
}
.heading > :deep(.hands) {
  flex: 1 1 auto;
}
.title {
  display: flex;
  flex: 99 1 19rem;
  min-width: 0;
  align-items: center;
  min-height: 2.25rem;
  padding-left: 0.3rem;
}
h1 {
  flex: 1;
  min-width: 0;
  font-size: 1.1rem;
}
h1 button {
  display: flex;
  gap: 0.2rem;
  align-items: center;
  max-width: 100%;
  border-radius: 0.3rem;
}
h1 svg {
  color: var(--soft-ink);
  font-size: 0.8em;
}
a.icon-button {
  color: inherit;
}

.unsaved {
  width: 100%;
  padding: 0.4rem 0.6rem;
  border-radius: 0.5rem;
  background: var(--danger-wash);
  font-size: 0.85rem;
  overflow-wrap: anywhere;
}
</style>
