<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { MAX_PLAYERS } from '@shared/game/seats'
import { CHAPTERS, scenesFor, type Length } from '@shared/words/teach/scene-ids'
import { clockTime, ourCues, secondsOf } from '@shared/words/teach/script'
import { LANGUAGE_NAMES, LANGUAGES } from '@shared/text/text'
import { language, t } from '../../../base/language'
import SegmentedChoice from '../../../base/ui/SegmentedChoice.vue'
import { useScriptEdits } from './script-edits'
import ScriptScene from './ScriptScene.vue'
import StorePage from '../StorePage.vue'
import { useSetup } from '../use-setup'

const { setup } = useSetup()
const ours = computed(() => ourCues(setup.value.options))
const writingIn = shallowRef(language.value)
const { script, change } = useScriptEdits()

const timeOf = (length: Length) =>
  clockTime(secondsOf(scenesFor(length, MAX_PLAYERS, script.value.skipped), ours.value))
</script>

<template>
  <StorePage
    :title="t('Your script', '店裡的講稿')"
    :about="
      t(
        'Untick what you leave out, and write what you would say. It is saved as you type.',
        '不講的段落取消勾選，講稿改成你的說法。邊打字就會邊儲存。',
      )
    "
  >
    <div class="row">
      <b>{{ t('Notes in', '講稿語言') }}</b>
      <SegmentedChoice
        v-model="writingIn"
        :choices="LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))"
        :label="t('Language of the notes', '講稿語言')"
      />
      <p class="times" data-testid="times">
        {{
          t(
            `Short teach ${timeOf('short')} · Full teach ${timeOf('full')}`,
            `簡短版 ${timeOf('short')}．完整版 ${timeOf('full')}`,
          )
        }}
      </p>
    </div>
    <section v-for="{ title, scenes } in CHAPTERS" :key="title.en" class="panel">
      <h2>{{ t(title) }}</h2>
      <ScriptScene
        v-for="id in scenes"
        :id="id"
        :key="`${id} ${writingIn}`"
        :cue="ours[id]"
        :writing-in="writingIn"
        :shown="!script.skipped.includes(id)"
        :own-words="script.notes[id]?.[writingIn]"
        @tick="change({ scene: id, shown: $event })"
        @rewrite="change({ scene: id, language: writingIn, words: $event })"
      />
    </section>
  </StorePage>
</template>

<style scoped>
.times {
  margin-left: auto;
  font-weight: 700;
}
section {
  padding: 0.7rem 1rem 0.3rem;
}
h2 {
  margin-bottom: 0.4rem;
}
</style>
