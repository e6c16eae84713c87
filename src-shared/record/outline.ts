import type { Text } from '../text/text'

/** A play or a choice on the line being shown. */
export interface Decision {
  node: number
  /** The node at which it was asked. */
  parent: number
  round: number
  seat: number
  words: Text
  /** The index of the first moment that shows it. */
  at: number
  dealt: boolean
}

/** A line that leaves another. */
export interface Branch {
  /** Its first node. */
  node: number
  /** The node that it leaves from. */
  parent: number
  /** The index of the moment at which it leaves the line being shown, or becomes it. Missing if it leaves another. */
  at?: number
  /** 1 for a branch of the main line. */
  depth: number
  name?: string
  round: number
  seat?: number
  words: Text
  /** Whether it holds cards that the app dealt. */
  dealt: boolean
}

/** The shape of a game's tree, holding nothing that the viewer may not know. */
export interface Outline {
  decisions: Decision[]
  /** Each is followed by its own branches. */
  branches: Branch[]
  /** The first node of the branch being shown. The main line has none. */
  branch?: number
  /** The first nodes of that branch and of those that lead to it, the outermost first. */
  taken: number[]
  /** The index of the first moment that is not the real game's. */
  partsAt?: number
  /** The last node of the line being shown. */
  end: number
  /** The node that holds each round's notes. */
  roundNodes: Record<number, number>
}
