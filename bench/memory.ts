import { readdirSync, readFileSync } from 'node:fs'

const read = (path: string): string => readFileSync(path, 'utf8')

function family(pid: number): number[] {
  const threads = readdirSync(`/proc/${pid}/task`)
  const children = threads.flatMap((thread) => read(`/proc/${pid}/task/${thread}/children`).match(/\d+/g) ?? [])
  return [pid, ...children.map(Number).flatMap(family)]
}

/** The proportional set size of a process and all below it, which counts shared pages once. Linux only. */
export const megabytesOf = (pid: number): number =>
  family(pid).reduce((sum, one) => sum + Number(/^Pss:\s+(\d+)/m.exec(read(`/proc/${one}/smaps_rollup`))?.[1]), 0) /
  1024
