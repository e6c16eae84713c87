/** A small seeded generator (mulberry32). Records never depend on it. */
export class Random {
  private state: number

  /** Several numbers make one seed, such as a run's seed and a game's number within the run. */
  constructor(...seeds: number[]) {
    this.state = 0
    for (const seed of seeds) {
      this.state = this.next() ^ seed
      this.state = this.next() ^ Math.floor(seed / 2 ** 32)
    }
  }

  /** 32 random bits. */
  next(): number {
    this.state = (this.state + 0x6d2b79f5) | 0
    let mixed = Math.imul(this.state ^ (this.state >>> 15), this.state | 1)
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61)
    return mixed ^ (mixed >>> 14)
  }

  below(limit: number): number {
    return (((this.next() >>> 0) / 2 ** 32) * limit) | 0
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)]
  }

  /** Shuffles in place. */
  shuffle<T>(items: T[]): T[] {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.below(i + 1)
      const item = items[i]
      items[i] = items[j]
      items[j] = item
    }
    return items
  }
}
