import type { Grazer, PlantFace, PlantKind, Species } from './cards'
import type { ClauseId, RulingId } from './clauses'
import type { Animal } from './steps'

type Play = 'not-in-hand'
type Bat = 'two-bats' | 'bat-on-pair' | 'bat-on-scared'
type Scare = 'no-strength' | 'scares-pair' | 'pair-shields' | 'snakes-twice' | 'tie-missed'
type Order = 'warthog-early' | `pair-tie:${'own' | 'other'}-species` | `tie-ignored:${'side' | 'face-down'}`
type Grazing =
  'pair-eats-twice' | 'withered-skipped:nothing' | 'cub-forgotten' | `cub-alone-eats:${'hungry' | 'declined' | 'gone'}`
type Warthog = 'not-its-food:warthog' | `warthog-${'mixes' | 'greedy' | 'kind' | 'shy:one' | 'shy:two' | 'too-few'}`
type Hunting = `hunts-${'cub' | 'elephant' | 'pair' | 'scared' | 'eaten'}` | 'not-last-prey' | 'fed-spared'
type Skipping = `meal-skipped:${'plant' | 'tiger' | 'vulture' | 'optional'}` | 'scavenges-after-bait'

/**
 * Why the rules refuse an answer. A code is the kind of mistake, and after any colon the case of it.
 * `picked` is the animal that was wrongly chosen, and `due` the one that the rules choose.
 */
export type Cause = { clause: ClauseId; rulings?: RulingId[] } & (
  | { code: Play | Bat | Scare | Order | Grazing | Warthog | Hunting | Skipping | 'harvest-counted' }
  | { code: 'cub-alone' | 'bat-on-tiger' | 'bat-on-other' | 'not-prey'; species: Species }
  | { code: 'pair-added' | `bat-forgotten:${'queue' | 'snake'}` | 'weaker-scared' | 'weaker-prey'; picked: Animal }
  | { code: 'pair-tie:cub'; ownSpecies: boolean }
  | { code: 'hunts-fed'; picked?: Animal }
  | { code: 'tie-ignored:prey' | 'own-prey-spared' | 'cub-protects' | 'hungry-spared' | 'strike-halved'; due: Animal }
  | { code: 'seat-order' | 'weaker-first'; picked: Animal; due: Animal }
  | { code: 'tie-ignored:seat'; due: Animal; leader: number }
  | { code: 'own-animal-spared' | 'nobody-scared'; due: Animal; pairIsStronger: boolean }
  | { code: 'withered-skipped' | 'harvest-tempts' | 'early-fallback' | 'no-fallback'; diet: Grazer }
  | { code: 'not-its-food'; diet: Grazer; kind: PlantKind }
  | { code: 'harvest-refused'; harvest: PlantFace }
  | { code: 'kind-missing' | 'cub-strays'; kind: PlantKind }
  | { code: 'too-few-plants'; players: number; needed: number; counted: number }
)
