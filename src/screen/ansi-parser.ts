const ESC = '\x1b';
export const END_OF_MUSIC = '\x0e';
const MAX_PARAMETER = 9999;
const MAX_PARAMETER_CHARACTERS = 128;
/** The commands that are ESC and one character. Saving and restoring the cursor have a CSI form too. */
const ESCAPES: Record<string, string> = { 7: 's', 8: 'u', M: 'reverseIndex', c: 'reset' };

export interface AnsiListener {
  character(character: string): void;
  command(final: string, numbers: number[]): void;
  setMode(mode: number, on: boolean): void;
}

/** Tells characters from escape sequences, wherever the text is split, and passes on the sequences that draw. */
export class AnsiParser {
  private readonly listener: AnsiListener;
  /** CSI M begins a tune. Otherwise it deletes a line, and must not swallow what follows. */
  private readonly hasMusic: boolean;
  private state: 'ground' | 'escape' | 'intermediate' | 'csi' | 'string' | 'music' = 'ground';
  private parameters = '';

  constructor(listener: AnsiListener, hasMusic: boolean) {
    this.listener = listener;
    this.hasMusic = hasMusic;
  }

  feed(text: string): void {
    for (const character of text) this.step(character);
  }

  private step(character: string): void {
    const { state } = this;
    this.state = 'ground';
    if (character === ESC) this.state = 'escape';
    else if (state === 'music') this.state = character === END_OF_MUSIC ? 'ground' : 'music';
    else if (state === 'string') this.state = character === '\x07' ? 'ground' : 'string';
    else if (state === 'ground' || character < ' ' || character > '~') this.listener.character(character);
    else if (state === 'csi') this.continueCsi(character);
    else if (character < '0') this.state = 'intermediate';
    else if (state === 'escape') this.afterEscape(character);
  }

  private afterEscape(character: string): void {
    this.parameters = '';
    if (character === '[') this.state = 'csi';
    else if (']PX^_'.includes(character)) this.state = 'string';
    else if (ESCAPES[character]) this.listener.command(ESCAPES[character], []);
  }

  private continueCsi(character: string): void {
    if (character >= '@') {
      this.endCsi(character);
      return;
    }
    // A door asks for RIP graphics with a sequence that has no final letter.
    if (character === '!' && /^0?$/.test(this.parameters)) return;
    this.state = 'csi';
    if (this.parameters.length < MAX_PARAMETER_CHARACTERS) this.parameters += character;
  }

  private endCsi(final: string): void {
    // The colon form of a true colour has an empty field that the semicolon form lacks.
    const parameters = this.parameters.replaceAll(':2::', ':2:');
    const fields = parameters.replace(/^[?=]/, '').split(/[;:]/);
    const numbers = fields.map((field) => Math.min(MAX_PARAMETER, Number(field)));
    if (parameters === '' && 'MN|'.includes(final) && this.hasMusic) this.state = 'music';
    else if (/^[\d;:]*$/.test(parameters)) this.listener.command(final, numbers);
    else if (/^[?=][\d;]+$/.test(parameters) && 'hl'.includes(final)) {
      for (const mode of numbers) this.listener.setMode(mode, final === 'h');
    }
  }
}
