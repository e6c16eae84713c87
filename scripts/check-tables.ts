// Checks a file of worked tables, each line {"table": …, "expect": …}: npx tsx scripts/check-tables.ts FILE
import { createReadStream } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { asProblem } from '@shared/text/problem'
import { resolveTable, type Resolved } from '../src-main/formats/resolve-table'
import { tableEntries, type Entry } from '../src-main/storage/table-stream'

interface Worked {
  table: unknown
  expect: Omit<Resolved, 'steps'> & { rules?: string[]; error?: unknown }
}

const comparable = ({ food, points, nextLeader, plantsLeft }: Omit<Resolved, 'steps'>) => ({
  food: food.map((pile) => [...pile].sort()),
  points,
  nextLeader,
  plantsLeft: [...plantsLeft].sort(),
})

function faultOf(entry: Entry): string | undefined {
  if ('problem' in entry) return entry.problem.message
  const { table, expect } = entry.value as Worked
  let result: Resolved
  try {
    result = resolveTable(table)
  } catch (error) {
    const problem = asProblem(error)
    return expect.error && problem.code !== 'unexpected' ? undefined : problem.message
  }
  if (expect.error) return 'expected an error'
  const [got, wanted] = [result, expect].map(comparable)
  if (!isDeepStrictEqual(got, wanted)) return `expected ${JSON.stringify(wanted)}, got ${JSON.stringify(got)}`
  const cited = new Set<string>(result.steps.flatMap(({ rules }) => rules))
  const missing = (expect.rules ?? []).filter((clause) => !cited.has(clause))
  return missing.length > 0 ? `no step cites ${missing.join(', ')}` : undefined
}

async function check(path: string | undefined): Promise<void> {
  if (!path) throw new Error('usage: npx tsx scripts/check-tables.ts FILE')
  let tables = 0
  let failed = 0
  for await (const entries of tableEntries(createReadStream(path))) {
    for (const entry of entries) {
      const fault = faultOf(entry)
      tables++
      if (fault) console.error(`line ${entry.line}: ${fault}`)
      if (fault) failed++
    }
  }
  console.log(`${tables - failed} of ${tables} tables pass`)
  if (failed > 0 || tables === 0) process.exitCode = 1
}

check(process.argv[2]).catch((error: Error) => {
  console.error(error.message)
  process.exitCode = 1
})
