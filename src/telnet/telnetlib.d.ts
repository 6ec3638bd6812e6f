/** telnetlib ships no types. This is the one part of it that we use. */
declare module 'telnetlib' {
  export type OptionState = 'NO' | 'YES' | 'WANTNO' | 'WANTYES';

  export interface OptionHost {
    localOptions: Set<number>;
    remoteOptions: Set<number>;
    emit(event: 'enable' | 'disable', code: number, where: 'LOCAL' | 'REMOTE'): void;
    writer: Record<'writeWill' | 'writeWont' | 'writeDo' | 'writeDont', (code: number) => void>;
  }

  export class TelnetOption {
    us: OptionState;
    him: OptionState;
    constructor(host: OptionHost, code: number);
    handleWill(): void;
    handleWont(): void;
    handleDo(): void;
    handleDont(): void;
  }
}
