import { animalName, plantName } from '../../game/cards'
import { cardWords, KIND_WORDS } from '../names'
import { animalFaces, plantFaces } from '../../game/card-set'
import type { GameNode, GameRecord } from '../../record/record'
import { playerWords, type Place, type Viewer } from '../../game/seats'
import { en, say, verbatim, zh, type Text } from '../../text/text'

const OTHER_MOVES = {
  refill: say('other plants', '不同的植物'),
  draw: say('other hands', '不同的手牌'),
  gap: say('rounds skipped', '跳過回合'),
  misplay: say('played differently', '玩法和規則不同'),
  result: say('final scores', '最後的分數'),
}

/** Gives each node of a record a few words for a list. Only its owner is told a face-down card. */
export function moveNamer(record: GameRecord, viewer: Viewer): (node: GameNode) => Text {
  const byId = new Map(record.nodes.map((node) => [node.id, node]))
  const animals = animalFaces(record.cards)
  const cards = new Map([
    ...animals.map((face) => [animalName(face, animals), cardWords(face)] as const),
    ...plantFaces(record.cards).map((face) => [plantName(face), cardWords(face)] as const),
  ])
  const card = (name: string) => cards.get(name) ?? verbatim(name)

  // Twice the plays and choices that a round can hold: a broken record must not make this slow.
  const REACH = 60
  function cardAt(from: GameNode, { seat, side }: Place): Text {
    let node: GameNode | undefined = from
    for (let back = 0; node && node.kind !== 'refill' && back < REACH; back++, node = byId.get(node.parent)) {
      if (node.kind === 'play' && node.seat === seat) return card(node[side])
    }
    return verbatim('?')
  }

  return (node) => {
    switch (node.kind) {
      case 'play': {
        const down = viewer === 'all' || viewer === node.seat ? card(node.down) : say('a hidden card', '暗牌')
        return say(en`${card(node.up)} + ${down}`, zh`${card(node.up)}＋${down}`)
      }
      case 'plant':
      case 'warthog': {
        const food = node.kind === 'plant' ? card(node.plant) : KIND_WORDS[node.plantKind]
        return say(en`${cardAt(node, node.by)} → ${food}`, zh`${cardAt(node, node.by)} → ${food}`)
      }
      case 'pass':
        return say(en`${cardAt(node, node.by)} passes`, zh`${cardAt(node, node.by)}放棄`)
      case 'bat':
      case 'hunt':
      case 'scavenge': {
        const owner = playerWords(record.players[node.target.seat] ?? record.players[0])
        const [actor, target] = [cardAt(node, node.by), cardAt(node, node.target)]
        return say(en`${actor} → ${owner}’s ${target}`, zh`${actor} → ${owner}的${target}`)
      }
      default:
        return OTHER_MOVES[node.kind]
    }
  }
}
