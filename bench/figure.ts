/** One measured result. `met` is left out where there is no target. */
export interface Figure {
  name: string
  /** With its unit, and its interval where it has one. */
  value: string
  target?: string
  met?: boolean
}

export type Section = () => Promise<{ default: () => Promise<Figure[]> }>

export function quantile(values: readonly number[], share: number): number {
  const sorted = [...values].sort((a, b) => a - b)
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))]
}

export const median = (values: readonly number[]): number => quantile(values, 0.5)
export const mean = (values: readonly number[]): number => values.reduce((sum, each) => sum + each, 0) / values.length

function print({ name, value, target, met }: Figure): void {
  const verdict = met === undefined ? '' : met ? 'met   ' : 'MISSED'
  console.log(`  ${verdict.padEnd(6)}  ${name}: ${value}${target ? `  (target: ${target})` : ''}`)
}

/** Runs the sections named on the command line, or all of them. A missed target makes the exit status 1. */
export async function runSections(sections: Record<string, Section>): Promise<void> {
  const asked = process.argv.slice(2)
  const unknown = asked.filter((name) => !(name in sections))
  if (unknown.length > 0)
    throw new Error(`No section ${unknown.join(', ')}. There are: ${Object.keys(sections).join(', ')}`)
  for (const name of asked.length > 0 ? asked : Object.keys(sections)) {
    console.log(name)
    for (const figure of await (await sections[name]()).default()) {
      print(figure)
      if (figure.met === false) process.exitCode = 1
    }
  }
}
