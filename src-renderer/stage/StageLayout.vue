<script setup lang="ts">
/** With `fitted`, a stacked side is as tall as its content. Otherwise it has room for lists that scroll. */
defineProps<{ fitted?: boolean }>()
</script>

<template>
  <div :class="['stage', { fitted }]">
    <div class="clearing"><slot name="table" /></div>
    <div class="rest">
      <div class="below stack"><slot name="below" /></div>
      <aside class="side panel"><slot name="side" /></aside>
    </div>
  </div>
</template>

<style scoped>
.stage {
  display: grid;
  grid-template:
    'clearing side' minmax(0, 1fr)
    'below side' auto / minmax(0, 1fr) 20.5rem;
  gap: 0.45rem 0.6rem;
  height: 100%;
  padding: 0.6rem;
}
.clearing {
  grid-area: clearing;
}
.rest {
  display: contents;
}
.below {
  grid-area: below;
  gap: 0.4rem;
}
.side {
  position: relative;
  display: flex;
  flex-direction: column;
  grid-area: side;
  min-height: 0;
  overflow: hidden;
}
/* A small or zoomed window: the table stays in sight, and all else scrolls beside it, the sentence first. */
@container window (orientation: portrait) or (width < 60rem) or (height < 32rem) {
  .stage {
    grid-template: 'clearing rest' minmax(0, 1fr) / minmax(0, 1fr) clamp(15rem, 42%, 22rem);
    gap: 0.3rem;
    padding: 0.3rem;
  }
  .rest {
    position: relative;
    display: block;
    grid-area: rest;
    overflow-y: auto;
  }
  .side {
    height: 30rem;
    margin-top: 0.4rem;
  }
  .fitted .side {
    height: auto;
    overflow: clip;
  }
}
@container window (orientation: portrait) {
  .stage {
    grid-template: 'clearing' max(25rem, 62vh) 'rest' auto / minmax(0, 1fr);
    height: auto;
    padding: 0;
  }
  .clearing {
    border-radius: 0;
  }
  .rest {
    padding: 0 0.3rem 0.3rem;
    overflow: visible;
  }
}
</style>
