<script setup lang="ts">
import { TABLE_WORDS } from '@shared/picture/art/words'
import type { FoodCard } from '@shared/game/cards'
import type { Frame } from '@shared/game/frame'
import { layoutOf, type TableLayout, type Target } from '@shared/picture/layout'
import { sceneOf, type Badge, type TableView } from '@shared/picture/layout/scene'
import type { Piece } from '@shared/picture/layout/scene/piece'
import type { Shape } from '@shared/record/record'
import type { Player } from '@shared/game/seats'
import type { Step } from '@shared/game/steps'
import type { Moment } from '@shared/game/timeline'
import type { Language } from '@shared/text/text'
import { editionKey } from '@shared/text/edition'
import { computed, inject, onBeforeUnmount, onMounted, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { Animator } from './animator'
import { STEP_LISTENER } from './step-listener'
import TableTwin from './TableTwin.vue'
import { useGestures } from './use-gestures'
import { useViewport } from './use-viewport'

const props = defineProps<{
  frame: Frame
  /** The step that led to this frame. Its cards are lit, and going `forward` acts it out. */
  step?: Step
  players: readonly Player[]
  language: Language
  /** How to reach a new frame: `forward` unless told. */
  motion?: 'forward' | 'back' | 'snap'
  speed?: number
  /** Sits at the bottom, with a large hand. */
  focusSeat?: number
  /** Keys of the cards that glow as choices. Any visible card can be picked all the same. */
  pickable?: readonly string[]
  badges?: Readonly<Record<string, Badge | undefined>>
  shapes?: readonly Shape[]
  draggable?: readonly string[]
  /** The key of the card whose owner is being asked to choose for it. It takes the stage. */
  actor?: string
  /** Moments that may be jumped to. Their cards are painted while the table is idle. */
  ahead?: readonly Pick<Moment, 'frame' | 'step'>[]
}>()

const emit = defineEmits<{
  pick: [key: string, card: FoodCard]
  drop: [key: string, target: Target]
  draw: [from: string, to?: string]
  /** A new frame has come to rest: once for each, and not for one that was replaced on its way. */
  settled: []
}>()

const STEP_MS = { forward: 800, back: 350, snap: 0 }

const root = useTemplateRef('root')
const canvasHost = useTemplateRef('canvasHost')
const { size, ratio } = useViewport(root)
const settled = ref(false)
const stepListener = inject(STEP_LISTENER, undefined)
let animator: Animator | undefined
let draws = 0
let announced = false

const animated = (): boolean => !matchMedia('(prefers-reduced-motion: reduce)').matches

const layout = computed(() => size.value && layoutOf(props.frame, size.value, props))

const { sketch, endsDrag, listeners } = useGestures({
  layout: () => layout.value,
  canDrag: (key) => props.draggable?.includes(key) ?? false,
  hold: (key, point) => animator?.hold(key, point),
  release(key, target) {
    settled.value = false
    animator?.release(animated())
    if (target) emit('drop', key, target)
  },
  draw: ({ from, to }) => emit('draw', from, to),
})

const view = computed((): TableView => {
  const { frame, step, players, language, pickable, badges, shapes = [] } = props
  return { frame, step, players, language, pickable, badges, shapes: sketch.value ? [...shapes, sketch.value] : shapes }
})

// Compared by content, since a screen may hand over the same table in new objects.
const moment = computed(() => JSON.stringify([props.frame, props.step]))
const setting = computed(() => JSON.stringify([size.value, ratio.value, props.language, props.players, editionKey()]))
const markings = computed(() =>
  JSON.stringify([props.pickable, props.badges, view.value.shapes, props.focusSeat, props.actor]),
)

/** After a jump the twin follows the picture by a task, so that its many buttons do not hold the picture up. */
const twin = shallowRef<{ view: TableView; layout: TableLayout }>()
let jumping = false
const updateTwin = (): void => void (twin.value = layout.value && { view: view.value, layout: layout.value })

watch([moment, setting, markings], ([newMoment, newSetting], [oldMoment, oldSetting]) => {
  if (!layout.value || !animator) return
  const scene = { pieces: sceneOf(view.value, layout.value), size: layout.value.size, ratio: ratio.value }
  const { motion = 'forward', speed = 1, step } = props
  settled.value = false
  jumping = motion === 'snap' && step !== undefined && newMoment !== oldMoment && twin.value !== undefined
  if (!jumping) updateTwin()
  if (newMoment !== oldMoment) announced = false
  if (newMoment !== oldMoment && motion === 'forward' && step) stepListener?.(step)
  if (newSetting !== oldSetting || !animated()) animator.show(scene, 0)
  else if (newMoment === oldMoment) animator.touchUp(scene, true)
  else animator.show(scene, STEP_MS[motion] / Math.max(0.05, speed), motion === 'back' ? { back: true } : { step })
})

function* piecesAhead(): Generator<Piece> {
  const { ahead = [], players, language, focusSeat } = props
  for (const { frame, step } of ahead) {
    if (size.value) yield* sceneOf({ frame, step, players, language }, layoutOf(frame, size.value, { step, focusSeat }))
  }
}
watch([() => props.ahead, () => props.focusSeat, setting], () => animator?.paintAhead(piecesAhead()))

onMounted(() => {
  if (!canvasHost.value) return
  animator = new Animator(canvasHost.value, {
    // Set directly, so that a frame of animation costs Vue nothing.
    drawn: () => root.value?.setAttribute('data-draws', String(++draws)),
    settled() {
      if (jumping) updateTwin()
      settled.value = true
      if (announced) return
      announced = true
      emit('settled')
    },
  })
})
onBeforeUnmount(() => animator?.destroy())
</script>

<template>
  <div
    ref="root"
    class="game-table"
    role="group"
    :aria-label="TABLE_WORDS.table[language]"
    data-testid="table"
    data-draws="0"
    :data-settled="settled"
    v-on="listeners"
    @contextmenu.prevent
  >
    <div ref="canvasHost" class="canvas-host" aria-hidden="true" />
    <TableTwin
      v-if="twin"
      v-bind="twin"
      :focus-seat="focusSeat"
      :draggable="draggable"
      @pick="(card, event) => endsDrag(event) || emit('pick', card.key, card)"
    />
  </div>
</template>

<style scoped>
.game-table {
  position: relative;
  width: 100%;
  height: 100%;
  overflow: clip;
  isolation: isolate;
  background: #357c43;
  user-select: none;
}
.canvas-host > :deep(canvas) {
  position: absolute;
  top: 0;
  left: 0;
}
</style>
