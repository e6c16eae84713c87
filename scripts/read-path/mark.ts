/** One answer, whatever its case, its spacing and the order of a seat's cards. */
const plain = (line: string): string =>
  line
    .toLowerCase()
    .split(/[;:=]/)
    .map((part) =>
      String(
        part
          .split(',')
          .map((card) => card.trim().replace(/\s+/g, ' '))
          .sort(),
      ),
    )
    .join('|')

/** The rounds whose line in `answers` is missing, or differs from the key in any card, total or leader. */
export function wrongRounds(key: readonly string[], answers: string): { engine: string; reader?: string }[] {
  const lines = answers.split('\n').map((line) => line.trim())
  return key
    .map((engine, index) => ({ engine, reader: lines.find((line) => line.startsWith(`${index + 1}. `)) }))
    .filter(({ engine, reader }) => plain(engine) !== plain(reader ?? ''))
}
