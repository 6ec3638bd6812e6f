import { wrap } from '../../sdk/index.ts';

/** A bullet, a number, or a term and the gap after it. */
const LIST_ITEM = /^(\s*(?:[-*]|\d\.) +|\s*\S.*?\S {2,}|\s*\S {2,})(\S.*)$/;
/** After a longer term, its words go underneath. */
const LONGEST_HANG = 12;

interface Block {
  lead: string;
  text: string;
  /** The column at which a line must start to go on with it. */
  column: number;
}

function blocksOf(lines: string[]): Block[] {
  const blocks: Block[] = [];
  for (const line of lines) {
    const last = blocks.at(-1);
    const column = line.search(/\S/);
    const [, lead, text] = LIST_ITEM.exec(line) ?? [];
    if (lead && text) blocks.push({ lead: lead.replace(/^ +/, ''), text, column: lead.length });
    else if (last?.text && column === last.column) last.text += ` ${line.trim()}`;
    else blocks.push({ lead: '', text: line.trim(), column });
  }
  return blocks;
}

/**
 * Lines written for a wide screen, joined into paragraphs and list items and wrapped to a narrow one.
 * `reword` is applied once their indents have been read, since it may change their lengths.
 */
export function reflow(lines: string[], width: number, reword = (words: string): string => words): string[] {
  return blocksOf(lines).flatMap((block) => {
    const lead = block.lead && `${reword(block.lead).trimEnd()} `.padEnd(block.lead.length);
    const text = reword(block.text);
    if (lead.length > LONGEST_HANG)
      return [...wrap(lead.trimEnd(), width), ...wrap(text, width - 2).map((line) => `  ${line}`)];
    return wrap(text, width - lead.length).map((line, row) => (row === 0 ? lead : ' '.repeat(lead.length)) + line);
  });
}
