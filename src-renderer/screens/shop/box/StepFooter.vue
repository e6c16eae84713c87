<template>
  <footer class="row"><slot /></footer>
</template>

<style scoped>
footer {
  position: sticky;
  bottom: 0;
  z-index: 1;
  margin-bottom: -1.25rem;
  padding: 0.6rem 0;
  border-top: 1px solid var(--line);
  background: var(--paper);
}
footer > :slotted(p) {
  flex: 1 1 8rem;
  font-weight: 700;
  text-align: end;
}
footer > :slotted(.fault) {
  color: var(--danger);
}
/* It would cover too much of a zoomed or narrow window. */
@container window (height < 32rem) or (width < 48rem) {
  footer {
    position: static;
  }
}
</style>
