<script setup lang="ts">
// What the customers see. It fills its parent, and everything in it scales with it.
import { computed } from 'vue'
import type { ClauseId } from '@shared/game/clauses'
import { STAND_IN_NOTICE } from '@shared/words/rulebook'
import type { Slide } from '@shared/words/teach/talk'
import type { Language } from '@shared/text/text'
import { useSetup } from '../../use-setup'
import AidPicture from './AidPicture.vue'
import BothWords from './BothWords.vue'
import CardsPicture from './CardsPicture.vue'
import DietsPicture from './DietsPicture.vue'
import TablePicture from './TablePicture.vue'

const { slide } = defineProps<{ slide: Slide; showing: number; languages: readonly Language[] }>()
defineEmits<{ example: [clause: ClauseId]; ended: [] }>()
const { setup } = useSetup()

const picture = computed(() => slide.picture)
const notice = computed(() => {
  if (picture.value.kind === 'table') return picture.value.scene.notice
  // Cards shown one by one are the ones that customers hold up against the box's.
  return picture.value.kind === 'cards' && picture.value.standIns ? STAND_IN_NOTICE : undefined
})
</script>

<template>
  <div class="frame" data-testid="slide" :data-scene="slide.scene" :data-kind="picture.kind">
    <div :class="['slide', picture.kind]">
      <h1 aria-live="polite"><BothWords :text="slide.headline" :languages="languages" /></h1>
      <div class="picture">
        <TablePicture
          v-if="picture.kind === 'table'"
          :picture="picture"
          :showing="showing"
          :languages="languages"
          @ended="$emit('ended')"
        />
        <CardsPicture v-else-if="picture.kind === 'cards'" :groups="picture.groups" :languages="languages" />
        <DietsPicture
          v-else-if="picture.kind === 'diets'"
          :animals="picture.animals"
          :options="setup.options"
          :languages="languages"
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
</style>
