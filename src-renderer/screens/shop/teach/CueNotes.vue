<script setup lang="ts">
// What to say at one slide, its answer, and what newcomers get wrong there.
import { computed } from 'vue'
import type { ClauseId } from '@shared/game/clauses'
import type { Slide } from '@shared/words/teach/talk'
import { shown } from '@shared/text/edition'
import type { Language } from '@shared/text/text'
import { t } from '../../../base/language'
import ClauseText from '../../../stage/ClauseText.vue'
import { useSetup } from '../use-setup'

const { slide } = defineProps<{
  slide: Slide
  aside?: ClauseId
  /** The customers' language, where it is not the reader's. */
  spoken?: Language
}>()
const { setup, cues } = useSetup()
const cue = computed(() => slide.scene && cues.value[slide.scene])
</script>

<template>
  <div class="cue stack" tabindex="0">
    <section>
      <h2>{{ t('Say', '這樣說') }}</h2>
      <p v-if="aside" class="words" data-testid="say">
        <ClauseText :id="aside" :options="setup.options" />
      </p>
      <p v-else-if="cue" class="words own-words" data-testid="say">{{ t(cue.words) }}</p>
      <p v-else class="words" data-testid="say">
        {{ t('Enjoy! If you forget an animal, tap it here.', '祝你們玩得開心！忘了哪隻動物怎麼吃，點一下就知道。') }}
      </p>
      <p v-if="cue && spoken" class="spoken own-words" :lang="spoken">{{ shown(cue.words, spoken) }}</p>
    </section>
    <section v-if="slide.answer" class="answer" data-testid="answer">
      <h2>{{ t('The answer', '答案') }}</h2>
      <p>{{ t(slide.answer) }}</p>
    </section>
    <section v-if="cue" class="mistake" data-testid="mistake">
      <h2>{{ t('A common mistake', '常見錯誤') }}</h2>
      <p>{{ t(cue.mistake) }}</p>
    </section>
  </div>
</template>

<style scoped>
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
@container window (width < 38rem) {
  .words {
    font-size: 1.05rem;
  }
}
</style>
