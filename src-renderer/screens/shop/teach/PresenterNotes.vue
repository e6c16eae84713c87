<script setup lang="ts">
import { computed } from 'vue'
import type { Talk } from '@shared/words/teach/talk'
import { shown } from '@shared/text/edition'
import { language, t } from '../../../base/language'
import LanguageSwitch from '../../../base/LanguageSwitch.vue'
import ClauseText from '../../../stage/ClauseText.vue'
import CustomerLanguages from './CustomerLanguages.vue'
import TalkClock from './TalkClock.vue'
import { useSetup } from '../use-setup'

const { talk } = defineProps<{ talk: Talk }>()
const { setup, cues } = useSetup()

const cue = computed(() => talk.slide.scene && cues.value[talk.slide.scene])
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
    <div :key="talk.showing" class="cue stack" tabindex="0">
      <section>
        <h2>{{ t('Say', '這樣說') }}</h2>
        <p v-if="talk.aside" class="words" data-testid="say">
          <ClauseText :id="talk.aside" :options="setup.options" />
        </p>
        <p v-else-if="cue" class="words own-words" data-testid="say">{{ t(cue.words) }}</p>
        <p v-else class="words" data-testid="say">
          {{ t('Enjoy! If you forget an animal, tap it here.', '祝你們玩得開心！忘了哪隻動物怎麼吃，點一下就知道。') }}
        </p>
        <p v-if="cue && spoken" class="spoken own-words" :lang="spoken">{{ shown(cue.words, spoken) }}</p>
      </section>
      <section v-if="talk.slide.answer" class="answer" data-testid="answer">
        <h2>{{ t('The answer', '答案') }}</h2>
        <p>{{ t(talk.slide.answer) }}</p>
      </section>
      <section v-if="cue" class="mistake" data-testid="mistake">
        <h2>{{ t('A common mistake', '常見錯誤') }}</h2>
        <p>{{ t(cue.mistake) }}</p>
      </section>
    </div>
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
.cue {
  flex: 1;
  min-height: 8rem;
  overflow-y: auto;
}
h2 {
  color: var(--soft-ink);
  font-size: 0.85rem;
}
.words {
  font-size: 1.35rem;
  font-weight: 700;
  line-height: 1.4;
}
.own-words {
  overflow-wrap: anywhere;
  white-space: pre-line;
}
.spoken {
  margin-top: 0.4rem;
  color: var(--soft-ink);
}
.answer,
.mistake {
  padding: 0.5rem 0.8rem;
  border-radius: var(--radius);
  background: var(--sun-wash);
}
.answer {
  background: var(--leaf-wash);
}
.next {
  font-size: 1.1rem;
  font-weight: 700;
}
</style>
