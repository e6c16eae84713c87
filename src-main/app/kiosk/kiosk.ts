import type { Method } from '@shared/api'
import { STAFF_ONLY, type kioskRoutes, type KioskState } from '@shared/api/kiosk'
import { asProblem, Problem } from '@shared/text/problem'
import { say } from '@shared/text/text'
import {
  draftsFolder,
  groupMayStillBeHere,
  hashPin,
  isPin,
  kioskPath,
  openKioskFile,
  removeFolder,
  visitsFolder,
  type KioskFile,
} from '../../storage/kiosk-file'
import type { StaffMethod } from '../handlers'
import type { Call, Handlers, Services } from '../services'
import { startVisit, type Visit } from './visit'

/** All that a customer may call: a route, or a whole family if the entry ends in a dot. Anything else is refused. */
const OPEN_TO_CUSTOMERS: readonly (Method | `${string}.`)[] = [
  'window.start',
  'rules.',
  'teach.',
  'referee.resolve',
  // These reach only the visit's throwaway settings, drafts, progress and library.
  'drafts.',
  'settings.change',
  'games.view',
  'games.refresh',
  'learn.',
  'learners.',
  'practice.',
  'puzzles.',
  'review.',
  'study.',
]

export const isOpenToCustomers = (method: Method): boolean =>
  OPEN_TO_CUSTOMERS.some((open) => (open.endsWith('.') ? method.startsWith(open) : method === open))

const FREE_TRIES = 5
const WAIT_SECONDS = 30

export const staffOnly = (): Problem => new Problem('kiosk-locked', STAFF_ONLY)

/** The lock. While it is on, the staff's services answer no call. */
export class Kiosk {
  private visit?: Promise<Visit>
  private readonly listeners: (() => void)[] = []
  private tries = 0
  private noTryBefore = 0

  private constructor(
    private readonly staff: Services,
    private readonly file: KioskFile,
  ) {}

  /** A kiosk that was locked when the app ended starts locked. */
  static async open(staff: Services): Promise<Kiosk> {
    const kiosk = new Kiosk(staff, await openKioskFile(staff.home, staff.report))
    // A power cut may have left a visit behind.
    await removeFolder(visitsFolder(staff.home)).catch((error) => staff.report(asProblem(error)))
    if (kiosk.file.value.locked && kiosk.file.value.pin)
      await kiosk.turnOver(true, await groupMayStillBeHere(staff.home))
    staff.beforeClose.push(async () => (await kiosk.visit)?.end())
    return kiosk
  }

  get locked(): boolean {
    return this.visit !== undefined
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener)
  }

  async answerCustomer(method: StaffMethod, params: unknown, call: Call): Promise<unknown> {
    if (!this.visit || !isOpenToCustomers(method)) throw staffOnly()
    return (await this.visit).answer(method, params, call)
  }

  readonly handlers: Handlers<typeof kioskRoutes> = {
    'kiosk.state': () => this.state(),

    'kiosk.lock': async ({ pin: typed, idleMinutes }) => {
      if (this.locked) throw staffOnly()
      const before = this.file.value
      const pin = typed === undefined && before.pin ? before.pin : await hashPin(typed ?? '')
      await this.file.update((kiosk) => ({ ...kiosk, locked: true, idleMinutes, pin }))
      return this.turnOver(true)
    },

    'kiosk.unlock': async ({ pin }) => {
      if (!this.locked) return null
      await this.checkPin(pin)
      // A full disk must not shut the staff out.
      await this.file.update((kiosk) => ({ ...kiosk, locked: false })).catch(this.report)
      return this.turnOver(false)
    },

    'kiosk.reset': () => (this.locked ? this.turnOver(true) : null),
  }

  private readonly report = (error: unknown): void => this.staff.report(asProblem(error))

  private state(): KioskState {
    const { pin, idleMinutes } = this.file.value
    const file = this.locked ? undefined : kioskPath(this.staff.home)
    return { locked: this.locked, hasPin: pin !== undefined, idleMinutes, file }
  }

  private async checkPin(typed: string): Promise<void> {
    const wait = Math.ceil((this.noTryBefore - performance.now()) / 1000)
    if (wait > 0) {
      throw new Problem('wait', say(`Too many tries. Wait ${wait} seconds.`, `錯太多次了，請等 ${wait} 秒再試。`))
    }
    if (++this.tries >= FREE_TRIES) this.noTryBefore = performance.now() + WAIT_SECONDS * 1000
    const { pin } = this.file.value
    if (!pin || !(await isPin(typed, pin))) throw new Problem('wrong-pin', say('Wrong PIN.', '密碼不對。'))
    this.tries = this.noTryBefore = 0
  }

  /** Ends the visit, if there is one, and starts the next or hands back to the staff. */
  private async turnOver(locked: boolean, sameGroup = false): Promise<null> {
    const ended = Promise.resolve(this.visit)
      .then((visit) => visit?.end())
      .finally(() => (sameGroup ? undefined : removeFolder(draftsFolder(this.staff.home))))
      .catch(this.report)
    this.visit = locked ? ended.then(() => startVisit(this.staff)) : undefined
    await (this.visit ?? ended)
    if (!this.locked) this.staff.windows.tellAll('settings.changed', this.staff.settings.value)
    this.staff.windows.tellAll('kiosk.changed', this.state())
    for (const listener of this.listeners) listener()
    return null
  }
}
