import { z } from 'zod'
import { Problem } from '@shared/text/problem'
import { say } from '@shared/text/text'
import type { Kept, KeptKind } from './kept'

const MAX_MEGABYTES = 5

/** Each screen checks the shape of its own draft, so one that it cannot use costs none of the others. */
const draftsFileSchema = z.looseObject({
  version: z.literal(1),
  drafts: z.record(z.string(), z.unknown()),
  setAside: z.array(z.unknown()).optional(),
})

type Drafts = z.infer<typeof draftsFileSchema>
export type DraftsFile = Kept<Drafts>

export const DRAFTS: KeptKind<Drafts> = {
  name: 'drafts.json',
  schema: draftsFileSchema,
  fallback: { version: 1, drafts: {} },
}

/** An undefined draft is discarded. With `keepOld`, the one that it replaces stays in the file. */
export function keepDraft(file: DraftsFile, key: string, draft: unknown, keepOld = false): Promise<void> {
  const drafts = { ...file.value.drafts, [key]: draft }
  if (draft === undefined) Reflect.deleteProperty(drafts, key)
  else if (new TextEncoder().encode(JSON.stringify(drafts, null, 2)).length > MAX_MEGABYTES * 2 ** 20) {
    throw new Problem(
      'too-large',
      say(
        `This is too long to keep as a draft (over ${MAX_MEGABYTES} MB). Save it before you close the app.`,
        `內容太長（超過 ${MAX_MEGABYTES} MB），無法保留為草稿。關閉程式前請先儲存。`,
      ),
    )
  }
  const old = keepOld && { setAside: [...(file.value.setAside ?? []), { key, draft: file.value.drafts[key] }] }
  return file.update((stored) => ({ ...stored, drafts, ...old }))
}
