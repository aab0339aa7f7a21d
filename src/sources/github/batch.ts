/** One GraphQL field asked for once for each value. Values travel as variables, so none needs escaping. */
export interface Batch {
  parameters: string;
  fields: string;
  variables: Record<string, string>;
  /** The answers in the order of the values. */
  answersIn: <T>(parent: Record<string, T>) => (T | undefined)[];
}

export function batchOf(values: string[], type: string, fieldFor: (variable: string) => string): Batch {
  const named = values.map((value, index) => [`v${index}`, value] as const);
  return {
    parameters: named.map(([name]) => `$${name}: ${type}`).join(', '),
    fields: named.map(([name]) => `${name}: ${fieldFor(`$${name}`)}`).join(' '),
    variables: Object.fromEntries(named),
    answersIn: (parent) => named.map(([name]) => parent[name]),
  };
}
