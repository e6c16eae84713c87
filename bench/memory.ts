import { readdirSync, readFileSync } from 'node:fs'

const read = (path: string): string => readFileSync(path, 'utf8')

function family(pid: number): number[] {
  const threads = readdirSync(`/proc/${pid}/task`)
  const children = threads.flatMap((thread) => read(`/proc/${pid}/task/${thread}/children`).match(/\d+/g) ?? [])
  return [pid, ...children.map(Number).flatMap(family)]
}

const kilobytesOf = (pid: number, field: string): number =>
  Number(new RegExp(`^${field}:\\s+(\\d+)`, 'm').exec(read(`/proc/${pid}/smaps_rollup`))?.[1])

/** The proportional set size of a process and all below it, which counts shared pages once. Linux only. */
export const megabytesOf = (pid: number, field: 'Pss' | 'Pss_Anon' | 'Pss_Shmem' = 'Pss'): number =>
  family(pid).reduce((sum, one) => sum + kilobytesOf(one, field), 0) / 1024

/** Without the pages of mapped files, whose share rises and falls as other programs that use them come and go. */
export const allocatedMegabytesOf = (pid: number): number =>
  megabytesOf(pid, 'Pss_Anon') + megabytesOf(pid, 'Pss_Shmem')
