import type { Bridge } from '@shared/api'
import { contextBridge, ipcRenderer, webFrame } from 'electron'
import { CALL, CANCEL, EVENT } from './channels'

const bridge: Bridge = {
  call: (id, request) => ipcRenderer.invoke(CALL, id, request),
  cancel: (id) => ipcRenderer.send(CANCEL, id),
  async listen(listener) {
    ipcRenderer.on(EVENT, (_, event: string) => listener(event))
  },
  zoom: (factor) => webFrame.setZoomFactor(factor),
}

contextBridge.exposeInMainWorld('jungleBrunch', bridge)
