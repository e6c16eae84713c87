<script setup lang="ts">
import { Copy, Download } from '@lucide/vue'
import { computed } from 'vue'
import { playerWords, type Player } from '@shared/game/seats'
import { en, listOf, say, zh } from '@shared/text/text'
import { t } from '../../../base/language'
import ModalDialog from '../../../base/ui/ModalDialog.vue'
import { SHARE_KINDS } from './kinds'
import { useSharing, type Shared } from './sharing'

const { game } = defineProps<{ game: Shared; players: readonly Player[] }>()
defineEmits<{ close: [] }>()
const { kind, privacy, preview, hasPreview, pictureUrl, failure, busy, save, copy } = useSharing(game)
const isPrivate = computed(() => privacy.anonymous || privacy.seat !== undefined)
/** A plain export of a whole file needs no checking, so it is only described. */
const isDescribed = computed(() => !hasPreview.value && !isPrivate.value)

const viewOf = (player: Player) => say(en`Only what ${playerWords(player)} saw`, zh`只限${playerWords(player)}看得到的`)
</script>

<template>
  <ModalDialog :title="t('Share', '分享')" wide @close="$emit('close')">
    <div class="share" data-testid="share">
      <div class="stack">
        <div role="radiogroup" :aria-label="t('Share as', '分享方式')">
          <label v-for="({ icon, title }, id) in SHARE_KINDS" :key="id" :class="['kind', { chosen: kind === id }]">
            <input v-model="kind" type="radio" name="share-kind" :value="id" />
            <component :is="icon" />{{ t(title) }}
          </label>
        </div>
        <select v-model="privacy.seat" :aria-label="t('Whose view', '誰的視角')">
          <option :value="undefined">{{ t('All hands open', '公開所有手牌') }}</option>
          <option v-for="(player, seat) in players" :key="seat" :value="seat">{{ t(viewOf(player)) }}</option>
        </select>
        <label class="check"
          ><input v-model="privacy.notes" type="checkbox" />{{
            t('Include notes and questions', '包含筆記和題目')
          }}</label
        >
        <label class="check"><input v-model="privacy.anonymous" type="checkbox" />{{ t('Anonymous', '匿名') }}</label>
        <p v-if="privacy.anonymous" class="fine-print">
          {{
            t(
              'Names become colours, in the title and notes too. The date and tags are left out.',
              '名字會換成顏色，標題和筆記裡的也一樣；日期和標籤不會附上。',
            )
          }}
        </p>
        <p v-if="privacy.notes && isPrivate" class="fine-print">
          {{ t('A note can still give away a nickname or a hand.', '筆記的內容仍可能透露綽號或手牌。') }}
        </p>
      </div>
      <div
        :class="['preview', { plain: isDescribed }]"
        :tabindex="isDescribed ? undefined : 0"
        data-testid="share-preview"
      >
        <component :is="SHARE_KINDS[kind].icon" v-if="isDescribed" class="emblem" />
        <p :class="{ 'fine-print': !isDescribed }">{{ t(SHARE_KINDS[kind].about) }}</p>
        <p v-if="failure" role="alert">{{ t(failure.text) }}</p>
        <img v-else-if="pictureUrl" :src="pictureUrl" :alt="t(SHARE_KINDS[kind].title)" />
        <template v-else-if="preview && 'text' in preview">
          <p v-if="preview.dropped.length > 0" class="fine-print">
            {{ t('Left out: ', '不包含：') }}{{ t(listOf(preview.dropped)) }}
          </p>
          <pre>{{ preview.text }}</pre>
        </template>
        <template v-else-if="preview && 'words' in preview">
          <p v-if="preview.branch" class="branch">{{ t(preview.branch) }}</p>
          <template v-if="isPrivate && preview.words.length > 0">
            <h3>{{ t('Check these words before you share', '分享前，請檢查這些文字') }}</h3>
            <pre v-for="(words, at) in preview.words" :key="at" class="words">{{ words }}</pre>
          </template>
        </template>
        <p v-else-if="!isDescribed" role="status">{{ t('Making the preview…', '正在產生預覽…') }}</p>
      </div>
    </div>
    <template #actions>
      <button v-if="hasPreview" type="button" class="button" :disabled="!preview" @click="copy">
        <Copy />{{ t('Copy', '複製') }}
      </button>
      <button type="button" class="button primary" :disabled="busy || (hasPreview && !preview)" @click="save">
        <Download />{{ busy ? t('Saving…', '儲存中…') : t('Save…', '儲存…') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.share {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  gap: 1rem;
}
.share > .stack {
  gap: 0.5rem;
}
.kind,
.check {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  padding: 0 0.6rem;
  cursor: pointer;
}
.kind {
  padding-block: 0.4rem;
  border-radius: 0.6rem;
  font-weight: 700;
}
.kind:hover {
  background: var(--hover);
}
.kind.chosen {
  background: var(--leaf-wash);
}
.preview {
  display: flex;
  flex-direction: column;
  gap: 0.5rem;
  height: min(31rem, 68vh);
  padding: 0.7rem;
  overflow-y: auto;
  border-radius: var(--radius);
  background: var(--well);
}
.plain {
  align-items: center;
  justify-content: center;
  padding: 2rem;
  text-align: center;
}
.emblem {
  color: var(--leaf-ink);
  font-size: 3.5rem;
}
.branch {
  font-weight: 700;
}
h3 {
  margin: 0;
  font-size: 1rem;
}
.words {
  padding: 0.3rem 0.6rem;
  border-radius: 0.4rem;
  background: var(--leaf-wash);
}
img {
  align-self: center;
  width: min(17rem, 100%);
  box-shadow: 0 0.1rem 0.5rem var(--shade);
}
pre {
  margin: 0;
  font: inherit;
  font-size: 0.88rem;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
</style>
