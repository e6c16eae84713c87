export const CALL = 'jungle-brunch:call'
export const CANCEL = 'jungle-brunch:cancel'
export const EVENT = 'jungle-brunch:event'
