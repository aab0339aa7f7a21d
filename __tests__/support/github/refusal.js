/** A request that GitHub would turn down. REST answers with the status, GraphQL with the type. */
export class Refusal extends Error {
  constructor(status, type, message) {
    super(message);
    this.status = status;
    this.type = type;
  }
}

export const notFound = (message = 'Not Found') => new Refusal(404, 'NOT_FOUND', message);
export const forbidden = () => new Refusal(403, 'FORBIDDEN', 'Resource not accessible by integration');
export const unprocessable = (message, type = 'UNPROCESSABLE') => new Refusal(422, type, message);
