import { z } from 'zod'
import { route } from './route'

/** Always the same where it is free, so that a printed code works on another day. */
export const USUAL_PORT = 8642

export interface NetworkAddress {
  address: string
  /** The system's name for the connection. */
  adapter: string
  /** A `public` address is not of a private network, so the internet may reach it. */
  kind: 'wifi' | 'network' | 'virtual' | 'public' | 'this-computer'
}

export interface WifiState {
  addresses: NetworkAddress[]
  /** Only while the switch is on. */
  shared?: { address: string; port: number; url: string; visitors: number }
}

export const wifiRoutes = {
  'wifi.state': route(z.object({})).returns<WifiState>(),
  /** Serves the pocket edition on one of this computer's addresses. If `port` is taken, the system picks another. */
  'wifi.share': route(
    z.object({ address: z.ipv4(), port: z.int().min(0).max(65535).default(USUAL_PORT) }),
  ).returns<WifiState>(),
  'wifi.stop': route(z.object({})).returns<WifiState>(),
}
