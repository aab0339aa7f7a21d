/** A regular expression's source that matches any of the alternatives. */
export const anyOf = (...alternatives: string[]): string => `(?:${alternatives.join('|')})`;
