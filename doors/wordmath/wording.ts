/** "3", "3 or 5", "3, 5 or 7". */
export function listed(items: readonly (string | number)[], conjunction: 'and' | 'or'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}
