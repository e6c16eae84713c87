import type { Size } from '@shared/picture/geometry'
import { onBeforeUnmount, onMounted, ref, shallowRef, watchEffect, type Ref } from 'vue'

/** An element's size, while it has one, and the screen's pixel ratio, which changes with zoom and between monitors. */
export function useViewport(element: Readonly<Ref<HTMLElement | null>>) {
  const size = shallowRef<Size>()
  const ratio = ref(devicePixelRatio)

  function measure(): void {
    const { clientWidth: width = 0, clientHeight: height = 0 } = element.value ?? {}
    if (width > 0 && height > 0 && (width !== size.value?.width || height !== size.value.height))
      size.value = { width, height }
    ratio.value = devicePixelRatio
  }

  const observer = new ResizeObserver(measure)
  onMounted(() => {
    measure()
    if (element.value) observer.observe(element.value)
  })
  onBeforeUnmount(() => observer.disconnect())
  watchEffect((onCleanup) => {
    const query = matchMedia(`(resolution: ${ratio.value}dppx)`)
    query.addEventListener('change', measure)
    onCleanup(() => query.removeEventListener('change', measure))
  })
  return { size, ratio }
}
