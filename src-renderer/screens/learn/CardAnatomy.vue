<script setup lang="ts">
import type { AnimalCard } from '@shared/game/cards'
import { say } from '@shared/text/text'
import { language, t } from '../../base/language'
import CardImage from '../../table/CardImage.vue'

defineProps<{ card: AnimalCard }>()

const PARTS = {
  strength: [say('Strength', '強壯程度'), say('Bigger eats sooner.', '數字越大，越早吃。')],
  diet: [say('Food', '食性'), say('What it likes to eat.', '牠愛吃的東西。')],
  meat: [say('Meat', '肉'), say('Points for a tiger that eats it!', '老虎吃掉牠的得分。')],
}
</script>

<template>
  <div class="anatomy" data-testid="anatomy">
    <div class="card">
      <CardImage class="picture" :card="card" colour="red" :language="language" />
      <p v-for="([name, meaning], part) in PARTS" :key="part" :class="part">
        <strong>{{ t(name) }}</strong>
        {{ t(meaning) }}
      </p>
    </div>
  </div>
</template>

<style scoped>
.anatomy {
  position: absolute;
  inset: 0;
  display: grid;
  place-items: center;
  background: var(--canopy);
  container-type: size;
}
.card {
  position: relative;
  font-size: min(3.6cqh, 2.1cqw);
}
.picture {
  display: block;
  width: 15em;
}
p {
  position: absolute;
  width: 11.5em;
  padding: 0.5em 0.8em;
  border-radius: 0.7em;
  background: var(--card);
  font-weight: 700;
  line-height: 1.3;
}
strong {
  display: block;
  color: var(--leaf-ink);
  font-size: 1.3em;
  font-weight: 800;
}
p::after {
  content: '';
  position: absolute;
  top: calc(50% - 0.6em);
  width: 3em;
  height: 1.2em;
  background: var(--sun);
  clip-path: polygon(0 32%, 65% 32%, 65% 0, 100% 50%, 65% 100%, 65% 68%, 0 68%);
}
.strength {
  top: 13%;
  right: calc(100% + 2.6em);
  translate: 0 -50%;
}
.strength::after {
  left: 100%;
}
.diet,
.meat {
  left: calc(100% + 2.6em);
  translate: 0 -50%;
}
.diet {
  top: 11%;
}
.meat {
  top: 90%;
}
.diet::after,
.meat::after {
  right: 100%;
  scale: -1 1;
}
/* On a phone the names are too small beside a small card, so they take the room that the arrows had. */
@container (width < 30rem) {
  .card {
    font-size: 3.7cqw;
  }
  .picture {
    width: 9.6em;
  }
  p {
    width: 7.2em;
    padding: 0.4em 0.5em;
  }
  p::after {
    width: 1.4em;
  }
  strong {
    font-size: 1.1em;
  }
  .strength {
    right: calc(100% + 1.1em);
  }
  .diet,
  .meat {
    left: calc(100% + 1.1em);
  }
}
</style>
