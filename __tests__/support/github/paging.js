// How GitHub cuts a list into pages: by number in REST, by cursor in GraphQL.
import { unprocessable } from './refusal.js';

const LARGEST_PAGE = 100;

export function restPage(items, url, defaultSize = 30) {
  const asked = Number(url.searchParams.get('per_page'));
  const size = asked ? Math.min(asked, LARGEST_PAGE) : defaultSize;
  const page = Number(url.searchParams.get('page')) || 1;
  const last = Math.ceil(items.length / size);

  const link = (number, relation) => {
    const target = new URL(url);
    target.searchParams.set('page', number);
    return `<${target}>; rel="${relation}"`;
  };
  const headers = page < last ? { link: `${link(page + 1, 'next')}, ${link(last, 'last')}` } : {};
  return { items: items.slice((page - 1) * size, page * size), page, headers };
}

/** The resolver of a connection field. */
export const connection =
  (items, toNode) =>
  ({ first, last, after, before }, _context, { fieldName }) => {
    const size = first ?? last;
    if (size < 1 || size > LARGEST_PAGE) {
      const message = `Requesting ${size} records on the \`${fieldName}\` connection is outside the limit of 1 to ${LARGEST_PAGE}.`;
      throw unprocessable(message, 'EXCESSIVE_PAGINATION');
    }
    let start = after ? Number(atob(after)) + 1 : 0;
    let end = before ? Number(atob(before)) : items.length;
    if (first) end = Math.min(end, start + first);
    if (last) start = Math.max(start, end - last);

    const cursor = (index) => (start < end ? btoa(index) : null);
    return {
      totalCount: items.length,
      pageInfo: {
        hasNextPage: end < items.length,
        hasPreviousPage: start > 0,
        startCursor: cursor(start),
        endCursor: cursor(end - 1),
      },
      nodes() {
        if (size) return items.slice(start, end).map(toNode);
        const message = `You must provide a \`first\` or \`last\` value to properly paginate the \`${fieldName}\` connection.`;
        throw unprocessable(message, 'MISSING_PAGINATION_BOUNDARIES');
      },
    };
  };
