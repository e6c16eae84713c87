export const practiceLink = (id: string): string => `/play/${encodeURIComponent(id)}`
