<template>
  <div class="stage">
    <div class="clearing"><slot name="table" /></div>
    <div class="below stack"><slot name="below" /></div>
    <aside class="side panel"><slot name="side" /></aside>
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
@media (max-width: 900px), (max-height: 480px) {
  .stage {
    grid-template: 'clearing' max(17rem, 58vh) 'below' auto 'side' 30rem / minmax(0, 1fr);
    height: auto;
  }
}
</style>
