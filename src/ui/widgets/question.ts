import { HOUSE_THEME, type Scene } from '../../hub/scene.ts';
import {
  type Area,
  type Canvas,
  editLine,
  fit,
  isNarrow,
  type Key,
  type KeyHint,
  type Narration,
  style,
  wrap,
} from '../../sdk/index.ts';
import { drawPopup, popupWidth } from './popup.ts';

export interface Question {
  title: string;
  /** Lines for the screen only, which a plain-text caller has heard already. */
  above?: string[];
  intro: string;
  label: string;
  maxLength: number;
  /** Shown as stars. */
  secret?: boolean;
  /** Why the last answer would not do. */
  fault?: string | undefined;
  /** Returns what is wrong with the answer, or moves on to another scene. */
  answered(text: string): string | undefined;
}

const WIDTH = 64;

/** Asks for one line of text. */
export class QuestionScene implements Scene {
  readonly theme = HOUSE_THEME;
  readonly isPopup = true;
  readonly isTyping = true;
  private readonly question: Question;
  private text = '';
  private fault: string | undefined;
  private faultIsNew = false;

  constructor(question: Question) {
    this.question = question;
    this.fault = question.fault;
  }

  private get shownText(): string {
    return this.question.secret ? '*'.repeat(this.text.length) : this.text;
  }

  onKey(key: Key): boolean {
    if (key === 'Enter') {
      const answer = this.text;
      this.fault = this.question.answered(answer);
      this.faultIsNew = this.fault !== undefined;
      if (this.faultIsNew) this.text = '';
      return true;
    }
    const edited = editLine(this.text, key, this.question.maxLength);
    const wantsHelp = key === '?' && this.text === '' && !this.question.secret;
    if (edited === null || wantsHelp) return false;
    this.text = edited;
    return true;
  }

  keys(): KeyHint[] {
    return [
      { key: 'Enter', does: 'Done' },
      { key: 'Esc', does: 'Back' },
    ];
  }

  draw(canvas: Canvas, area: Area): void {
    const { title, above = [], intro, label, maxLength, secret } = this.question;
    const width = popupWidth(area, WIDTH);
    const faultLines = wrap(this.fault ?? '', width);
    // A narrow field is under its label, with a second row if a line of talk needs one.
    const labelRows = isNarrow(area) ? 1 : 0;
    const fieldRows = isNarrow(area) && maxLength >= width && !secret ? 2 : 1;
    const rowsBelow = 2 + labelRows + fieldRows + (isNarrow(area) ? Math.max(2, faultLines.length) : 1);
    const introLines = [...above, ...(above.length > 0 ? [''] : []), intro]
      .flatMap((line) => wrap(line, width))
      .slice(rowsBelow + 4 - area.height);
    const { x, y } = drawPopup(canvas, area, this.theme, title, { width, height: introLines.length + rowsBelow });
    for (const [row, line] of introLines.entries()) canvas.text(x, y + row, line);

    const row = y + introLines.length + 1 + labelRows;
    const afterLabel = canvas.text(x, row - labelRows, `${label}: `, style(this.theme.accent));
    const start = labelRows > 0 ? x : afterLabel;
    const fieldWidth = Math.min(maxLength + 1, x + width - start);
    const visible = this.shownText.slice(1 - fieldWidth * fieldRows);
    for (let part = 0; part < fieldRows; part++)
      canvas.text(start, row + part, fit(visible.slice(part * fieldWidth), fieldWidth), style('white', this.theme.bar));
    canvas.cursor = { x: start + (visible.length % fieldWidth), y: row + Math.floor(visible.length / fieldWidth) };
    for (const [offset, line] of faultLines.entries())
      canvas.text(x, row + fieldRows + 1 + offset, line, style('brightRed'));
  }

  narrate(afresh: boolean, nameKeys: (words: string) => string): Narration {
    const { intro, label } = this.question;
    const fault = this.fault && (afresh || this.faultIsNew) ? [this.fault] : [];
    this.faultIsNew = false;
    return {
      lines: [...fault, ...(afresh ? [`${intro} ${nameKeys('Esc')} goes back.`] : [])],
      prompt: `${label}: `,
      typed: this.shownText,
    };
  }
}
