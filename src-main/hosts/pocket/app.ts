import type { Bridge, Method } from '@shared/api'
import { preferencesSchema, type Preferences, type Settings } from '@shared/settings/settings'
import type { StoreSetup } from '@shared/settings/store-setup'
import { Problem } from '@shared/text/problem'
import { say, type Language } from '@shared/text/text'
import { followEdition } from '@shared/text/edition'
import type { Client } from '../../app/client'
import { replyTo, type Answer } from '../../app/requests'
import type { Call, TableServices } from '../../app/table-services'
import { keptDraftHandlers, startHandlers } from '../../app/window/start-handlers'
import { Windows } from '../../app/windows'
import { DRAFTS, type DraftsFile } from '../../storage/drafts'
import type { Kept, KeptKind } from '../../storage/kept'
import { Learners, PROGRESS } from '../../storage/learners'
import { BrowserKept, type Shelf } from './browser-kept'

const NOT_KEPT = say(
  'This browser is not letting the page save. Everything works, but a reload will lose your place and the score.',
  '這個瀏覽器不讓網頁儲存資料。所有功能都能用，但重新整理後，進度和分數會消失。',
)
const DAMAGED = say(
  'Some of what this phone had saved could not be read, and was left out.',
  '這支手機先前儲存的部分資料無法讀取，已經略過。',
)
const ONLY_ON_DESKTOP = say('Only the desktop app can do that.', '這個功能只有電腦版才有。')

const PREFERENCES: KeptKind<Preferences> = { name: 'preferences.json', schema: preferencesSchema, fallback: {} }

/** A phone keeps only its own preferences, so the set-up is always that of the latest export. */
function settingsOf(preferences: Kept<Preferences>, setup: StoreSetup): Kept<Settings> {
  const whole = (own: Preferences): Settings => ({ version: 1, ...own, ...setup })
  return {
    path: preferences.path,
    get value() {
      return whole(preferences.value)
    },
    update: (change) => preferences.update((own) => preferencesSchema.parse(change(whole(own)))),
    onChange: (listener) => preferences.onChange((own) => listener(whole(own))),
  }
}

/** Runs `refresh`, and tells the page of each draft that another tab has changed. */
function followDrafts(drafts: DraftsFile, windows: Windows, refresh: () => void): void {
  const before = drafts.value.drafts
  refresh()
  const now = drafts.value.drafts
  if (now === before) return
  for (const key of Object.keys({ ...before, ...now })) {
    if (JSON.stringify(before[key]) !== JSON.stringify(now[key]))
      windows.tellAll('drafts.changed', { ticket: 'another tab', key, draft: now[key] })
  }
}

export interface Phone {
  setup: StoreSetup
  language: Language
  shelf: Shelf
  /** The folder of the page. Each edition on a host keeps its own data. */
  folder: string
}

type Answers = Partial<Record<Method, (params: never, call: Call) => unknown>>

/** The app inside the page. `refresh` takes in what other tabs have saved. */
export function startPocket({ setup, language, shelf, folder }: Phone): Bridge & { refresh(): void } {
  followEdition(() => setup.cardNames)
  const windows = new Windows()
  const report = (problem: Problem) => windows.tellOne('problem', problem.toJSON())
  let isWarned = false
  const on = {
    damage: () => report(new Problem('repaired', DAMAGED)),
    refusal() {
      if (!isWarned) report(new Problem('not-kept', NOT_KEPT))
      isWarned = true
    },
  }
  const keep = <Value>(kind: KeptKind<Value>) => new BrowserKept(shelf, `jungle-brunch ${folder}`, kind, on)
  const [preferences, progress, drafts] = [keep(PREFERENCES), keep(PROGRESS), keep(DRAFTS)]
  const refresh = () =>
    followDrafts(drafts, windows, () => [preferences, progress, drafts].forEach((kept) => kept.refresh()))

  const settings = settingsOf(preferences, setup)
  settings.onChange((value) => windows.tellAll('settings.changed', value))
  const services: TableServices = {
    systemLanguage: language,
    settings,
    progress: new Learners(progress),
    windows,
    report,
    beforeClose: [],
  }

  const first: Answers = { ...startHandlers(services), ...keptDraftHandlers(services, async () => drafts) }
  let rest: Promise<Answers> | undefined
  const loadRest = (): Promise<Answers> =>
    import('../../app/table-handlers').then(({ tableHandlers }) => tableHandlers(services))
  const answer: Answer = async (method, params, call) => {
    const handler = first[method] ?? (await (rest ??= loadRest()))[method]
    if (!handler) throw new Problem('not-in-pocket', ONLY_ON_DESKTOP)
    // A tab that was asleep has heard nothing of the others.
    refresh()
    return handler(params as never, call)
  }

  let push: (event: string) => void = () => undefined
  // As in the other hosts, an event arrives after the code that caused it has finished.
  const client: Client = { emit: (name, payload) => void Promise.resolve(JSON.stringify({ name, payload })).then(push) }
  const running = new Map<number, AbortController>()
  return {
    async call(id, request) {
      const controller = new AbortController()
      running.set(id, controller)
      const reply = await replyTo(request, { client, signal: controller.signal }, answer)
      running.delete(id)
      return JSON.stringify(reply)
    },
    cancel: (id) => running.get(id)?.abort(),
    listen: async (listener) => void (push = listener),
    refresh,
  }
}
