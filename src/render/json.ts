/** Escaped so that the Actions runner finds no `##[command]` in it if it is printed to a log. It parses the same. */
export const renderJson = (value: unknown): string => `${JSON.stringify(value, null, 2).replaceAll('##[', '#\\u0023[')}\n`;
