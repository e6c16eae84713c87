/** With a true minus sign, for a number that stands by itself. A card's name keeps the hyphen that people type. */
export const numeral = (value: number): string => String(value).replace('-', '−')

/** A gain or a loss: `+3`, `+0` or `−1`. */
export const signed = (change: number): string => (change < 0 ? numeral(change) : `+${change}`)
