<script setup lang="ts">
import { computed } from 'vue'
import type { Talk } from '@shared/words/teach/talk'
import { language, t } from '../../../base/language'
import LanguageSwitch from '../../../base/LanguageSwitch.vue'
import CueNotes from './CueNotes.vue'
import CustomerLanguages from './CustomerLanguages.vue'
import TalkClock from './TalkClock.vue'

const { talk } = defineProps<{ talk: Talk }>()

const next = computed(() => talk.outline.at(talk.aside ? talk.at : talk.at + 1))
/** Staff who read another language than their customers still have to speak the customers'. */
const spoken = computed(() => (talk.languages.includes(language.value) ? undefined : talk.languages[0]))
</script>

<template>
  <aside class="notes stack" :aria-label="t('Speaker’s notes', '講稿')" data-testid="notes">
    <header class="row">
      <TalkClock v-if="talk.outline[talk.at].scene" :talk="talk" />
      <LanguageSwitch class="own" />
    </header>
    <CueNotes :key="talk.showing" :slide="talk.slide" :aside="talk.aside" :spoken="spoken" />
    <section v-if="next" data-testid="coming">
      <h2>{{ talk.aside ? t('Back to', '等一下回到') : t('Next', '接下來') }}</h2>
      <p class="next">{{ t(next.headline) }}</p>
    </section>
    <section class="row">
      <h2>{{ t('Customers read', '客人看的語言') }}</h2>
      <CustomerLanguages />
    </section>
  </aside>
</template>

<style scoped>
.notes {
  gap: 0.6rem;
  min-height: 0;
  padding: 0.6rem 1rem;
  overflow-y: auto;
  background: var(--card);
}
.own {
  margin-left: auto;
}
h2 {
  color: var(--soft-ink);
  font-size: 0.85rem;
}
.next {
  font-size: 1.1rem;
  font-weight: 700;
}
</style>
