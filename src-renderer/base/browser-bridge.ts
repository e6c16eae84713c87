import type { Bridge } from '@shared/api'
import { Problem } from '@shared/text/problem'
import { say } from '@shared/text/text'

/** Browsers let a request outlive its page only if it is small. */
const MAX_KEEPALIVE_CHARACTERS = 16_000

const hostGone = (): Problem =>
  new Problem(
    'host-gone',
    say(
      'Jungle Brunch has stopped. Start it again, and open the address that it prints.',
      'Jungle Brunch 已經結束。請重新啟動，再開啟它顯示的網址。',
    ),
  )

/** The API over HTTP, for a page served by the browser host. */
export function browserBridge(): Bridge {
  const tab = crypto.randomUUID()
  const post = (path: string, id: number, body = '') =>
    fetch(`${path}?tab=${tab}&id=${id}`, {
      method: 'POST',
      body,
      keepalive: body.length < MAX_KEEPALIVE_CHARACTERS,
    }).catch(() => undefined)
  return {
    async call(id, request) {
      const response = await post('call', id, request)
      if (!response?.ok) throw hostGone()
      return response.text()
    },
    cancel: (id) => void post('cancel', id),
    listen: (listener) =>
      new Promise((resolve) => {
        const events = new EventSource(`events?tab=${tab}`)
        events.onopen = () => resolve()
        events.onmessage = ({ data }) => listener(data as string)
      }),
  }
}
