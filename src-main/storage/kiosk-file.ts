import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { rm, stat } from 'node:fs/promises'
import { z } from 'zod'
import { IDLE_MINUTES, PATIENT_MINUTES, PIN_DIGITS } from '@shared/api/kiosk'
import { Problem } from '@shared/text/problem'
import { say } from '@shared/text/text'
import { fold } from '@shared/text/typing'
import { StoredJson } from './stored-json'

const HASH_BYTES = 32

const pinSchema = z.looseObject({ salt: z.hex(), scrypt: z.hex().length(HASH_BYTES * 2) })
type HashedPin = z.infer<typeof pinSchema>

const kioskSchema = z.looseObject({
  version: z.literal(1),
  locked: z.boolean(),
  idleMinutes: z.literal(IDLE_MINUTES),
  pin: pinSchema.optional(),
})
export type KioskFile = StoredJson<z.infer<typeof kioskSchema>>

export const kioskPath = (home: string): string => join(home, 'kiosk.json')

/** A file of its own: no window is ever sent the hash, and deleting it forgets the PIN and nothing else. */
export const openKioskFile = (home: string, report: (problem: Problem) => void): Promise<KioskFile> =>
  StoredJson.open(kioskPath(home), kioskSchema, { version: 1, locked: false, idleMinutes: 3 }, report)

const hash = (pin: string, salt: string) => promisify(scrypt)(fold(pin), salt, HASH_BYTES) as Promise<Buffer>

export async function hashPin(pin: string): Promise<HashedPin> {
  const { min, max } = PIN_DIGITS
  if (!new RegExp(`^\\d{${min},${max}}$`).test(fold(pin))) {
    throw new Problem('bad-pin', say(`A PIN has ${min} to ${max} digits.`, `密碼要有 ${min} 到 ${max} 位數字。`))
  }
  const salt = randomBytes(16).toString('hex')
  return { salt, scrypt: (await hash(pin, salt)).toString('hex') }
}

export const isPin = async (typed: string, pin: HashedPin): Promise<boolean> =>
  timingSafeEqual(await hash(typed, pin.salt), Buffer.from(pin.scrypt, 'hex'))

export const visitsFolder = (home: string): string => join(home, 'kiosk-visits')
export const removeFolder = (folder: string) => rm(folder, { recursive: true, force: true, maxRetries: 3 })

/** A group's drafts lie apart from its visit, so that its score outlasts a restart. */
export const draftsFolder = (home: string): string => join(home, 'kiosk-drafts')

export async function groupMayStillBeHere(home: string): Promise<boolean> {
  const touched = await stat(draftsFolder(home)).catch(() => undefined)
  return Date.now() - (touched?.mtimeMs ?? 0) < PATIENT_MINUTES * 60_000
}
