import { useObjectUrl } from '@vueuse/core'
import { computed, reactive, ref, shallowRef } from 'vue'
import type { Problem } from '@shared/text/problem'
import type { Viewer } from '@shared/game/seats'
import { say, type Text } from '@shared/text/text'
import { call, useReply } from '../../../base/api'
import { base64Of } from '../../../base/files'
import { language } from '../../../base/language'
import { pictureOf, savePdf } from '../../../base/print'
import { notify } from '../../../base/toasts'
import type { ShareKind } from './kinds'

/** The game, and where in it the user is. */
export interface Shared {
  id: string
  at: number
  through?: number
  viewer: Viewer
}

type Preview = { png: Blob; name: string } | { text: string; dropped: Text[] } | { words: string[]; branch?: Text }

/** The choices of the share dialog, their preview, and saving or copying the result. */
export function useSharing({ id, at, through, viewer }: Shared) {
  const kind = ref<ShareKind>('html')
  const privacy = reactive({ seat: typeof viewer === 'number' ? viewer : undefined, anonymous: false, notes: true })
  const failure = shallowRef<Problem>()
  const busy = ref(false)
  const request = computed(() => ({ id, through, asShown: true, language: language.value, privacy: { ...privacy } }))
  const hasPreview = computed(() => ['step', 'round', 'text'].includes(kind.value))
  const preview = useReply(
    () => [kind.value, request.value] as const,
    ([scope]) => makePreview(scope),
    failure,
  )
  const pictureUrl = useObjectUrl(() => (preview.value && 'png' in preview.value ? preview.value.png : undefined))

  async function makePreview(scope: ShareKind): Promise<Preview> {
    if (scope === 'text') return call('share.text', request.value)
    if (scope !== 'step' && scope !== 'round') {
      return call('share.words', { ...request.value, format: scope === 'pdf' ? 'html' : scope })
    }
    const { name, html } = await call('share.picture', { ...request.value, at, scope })
    return { name, png: await pictureOf(html) }
  }

  async function write(format: ShareKind): Promise<{ saved: boolean; dropped?: Text[] }> {
    if (format === 'pdf') {
      const { name, html } = await call('share.report', request.value)
      return { saved: await savePdf(`${name}.pdf`, html) }
    }
    if (format !== 'step' && format !== 'round') return call('games.export', { ...request.value, format })
    if (!preview.value || !('png' in preview.value)) return { saved: false }
    return call('print.png', { name: `${preview.value.name}.png`, base64: await base64Of(preview.value.png) })
  }

  async function save(): Promise<void> {
    busy.value = true
    const { saved, dropped = [] } = await write(kind.value).finally(() => (busy.value = false))
    if (saved && dropped.length > 0) notify(say('Saved, without:', '已儲存，但不包含：'), 'warning', dropped)
    else if (saved) notify(say('Saved.', '已儲存。'))
  }

  async function copy(): Promise<void> {
    if (!preview.value || 'words' in preview.value) return
    if ('text' in preview.value) await navigator.clipboard.writeText(preview.value.text)
    else await navigator.clipboard.write([new ClipboardItem({ 'image/png': preview.value.png })])
    notify(say('Copied.', '已複製。'))
  }

  return { kind, privacy, preview, hasPreview, pictureUrl, failure, busy, save, copy }
}
