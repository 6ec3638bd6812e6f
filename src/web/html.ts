/** Markup that is known to be ours. Anything else put into `html` is text. */
export class Html {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export function escapeText(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function sourceOf(part: string | number | Html | Html[]): string {
  if (Array.isArray(part)) return part.map(sourceOf).join('');
  return part instanceof Html ? part.source : escapeText(String(part));
}

export function html(markup: TemplateStringsArray, ...parts: (string | number | Html | Html[])[]): Html {
  return new Html(markup.map((piece, index) => piece + sourceOf(parts[index] ?? '')).join(''));
}
