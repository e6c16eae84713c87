<script setup lang="ts">
import { GitBranch, SkipForward } from '@lucide/vue'
import { say } from '@shared/text/text'
import { t } from '../../../base/language'
import { useShortcuts } from '../../../base/shortcuts'
import { useWhatIf } from './store'
import IconButton from '../../../base/ui/IconButton.vue'

const whatIf = useWhatIf()
const LABEL = say('What if? Play something else', '如果換個走法呢？')

useShortcuts([{ keys: ['w'], label: LABEL, run: whatIf.start }])
</script>

<template>
  <button v-if="whatIf.busy" type="button" class="button small" @click="whatIf.stop">
    {{ t('Thinking… Stop', '思考中……停止') }}
  </button>
  <button
    v-else-if="whatIf.waiting"
    type="button"
    class="button small primary"
    data-testid="what-if-resume"
    @click="whatIf.start"
  >
    <SkipForward />{{ t('Your move', '輪到你選') }}
  </button>
  <IconButton
    v-else
    :icon="GitBranch"
    :label="t(LABEL)"
    :disabled="whatIf.nearest === undefined"
    data-testid="what-if"
    @click="whatIf.start"
  />
</template>

<style scoped>
.button {
  flex: none;
}
</style>
