import { computed, onScopeDispose, shallowRef } from 'vue'
import type { Curve, Marker } from '../../stage/timeline-marks'

/** What a feature lays over the timeline. */
export interface TimelineLayer {
  markers?: readonly Marker[]
  /** Shown in place of the score lines. */
  curves?: readonly Curve[]
}

const layers = shallowRef<(() => TimelineLayer)[]>([])

/** Lasts as long as the calling component or store. */
export function useTimelineLayer(layer: () => TimelineLayer): void {
  layers.value = [...layers.value, layer]
  onScopeDispose(() => (layers.value = layers.value.filter((other) => other !== layer)))
}

const shown = computed(() => layers.value.map((layer) => layer()))
export const timelineMarkers = computed(() => shown.value.flatMap((layer) => layer.markers ?? []))
export const timelineCurves = computed(() => shown.value.find((layer) => layer.curves)?.curves)
