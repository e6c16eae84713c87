<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { BOT_NAMES, BOT_WORDS, type BotName } from '@shared/game/bots'
import { MAX_PLAYER_NAME } from '@shared/api/practice-view'
import { COLOUR_WORDS, type Colour } from '@shared/game/seats'
import { t } from '../../base/language'
import IconButton from '../../base/ui/IconButton.vue'
import PlayerTag from '../../table/PlayerTag.vue'
import SegmentedChoice from '../../base/ui/SegmentedChoice.vue'

const { colour } = defineProps<{ colour: Colour; removable: boolean }>()
const emit = defineEmits<{ remove: [] }>()
const name = defineModel<string>('name')
const bot = defineModel<BotName>('bot')

const who = computed(() => t(COLOUR_WORDS[colour]))
const kinds = computed((): { value: BotName | 'person'; label: string }[] => [
  { value: 'person', label: t('Person', '真人') },
  ...BOT_NAMES.map((value) => ({ value, label: t(BOT_WORDS[value].name) })),
])
</script>

<template>
  <div class="row" data-testid="seat" :data-colour="colour">
    <PlayerTag class="colour" :player="{ colour }" />
    <SegmentedChoice
      :model-value="bot ?? 'person'"
      :choices="kinds"
      :label="t(`Who plays ${who}`, `${who}由誰來玩`)"
      @update:model-value="bot = $event === 'person' ? undefined : $event"
    />
    <p v-if="bot" class="about fine-print">{{ t(BOT_WORDS[bot].about) }}</p>
    <input
      v-else
      v-model="name"
      class="about"
      :maxlength="MAX_PLAYER_NAME"
      :placeholder="t('Name (optional)', '名字（可不填）')"
      :aria-label="t(`${who}’s name`, `${who}的名字`)"
    />
    <IconButton :icon="X" :label="t(`Remove ${who}`, `移除${who}`)" :disabled="!removable" @click="emit('remove')" />
  </div>
</template>

<style scoped>
.colour {
  width: 4.6rem;
  font-weight: 800;
}
.about {
  flex: 1 1 8rem;
  line-height: 1.25;
}
input {
  width: 0;
}
</style>
