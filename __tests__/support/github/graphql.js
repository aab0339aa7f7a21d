// Validates and executes GraphQL against the schema that GitHub publishes.
import { readFileSync } from 'node:fs';
import { buildClientSchema, defaultFieldResolver, executeSync, parse, validate } from 'graphql';
import { rootValue } from './graphql-nodes.js';
import { memoize } from './memoize.js';
import { Refusal } from './refusal.js';

// Read as a file: importing the package would build a second copy of the schema, which is slow.
const SCHEMA_FILE = new URL('../../../node_modules/@octokit/graphql-schema/schema.json', import.meta.url);

export const loadSchema = memoize(() => {
  const introspection = JSON.parse(readFileSync(SCHEMA_FILE, 'utf8'));
  return buildClientSchema(introspection.data ?? introspection, { assumeValid: true });
});

const compile = memoize((query) => {
  try {
    const document = parse(query);
    return { document, errors: validate(loadSchema(), document) };
  } catch (error) {
    return { errors: [error] };
  }
});

function fieldResolver(source, args, context, info) {
  // Answering null would let a test pass on data that GitHub does have.
  if (!(info.fieldName in source)) throw new Error(`The stand-in does not serve ${info.parentType.name}.${info.fieldName}`);
  return defaultFieldResolver(source, args, context, info);
}

/** Errors travel with HTTP 200, beside whatever data could be had. */
export function answerGraphql(site, { query = '', variables, operationName } = {}) {
  const { document, errors: invalid } = compile(query);
  const { data, errors } =
    invalid.length > 0
      ? { errors: invalid }
      : executeSync({
          schema: loadSchema(),
          document,
          rootValue: rootValue(site),
          variableValues: variables,
          operationName,
          fieldResolver,
        });

  const mistakes = (errors ?? []).filter(({ originalError }) => !(originalError instanceof Refusal));
  site.unhandled.push(...mistakes.map(({ message }) => `GraphQL: ${message}`));

  const toJson = ({ originalError, path, locations, message }) => ({ type: originalError?.type, path, locations, message });
  return { body: { data, errors: errors?.map(toJson) } };
}
