/** What the hub tells the page. Its side is src/web/page-messages.ts. */

export interface Size {
  columns: number;
  rows: number;
}

export interface View extends Size {
  isPlain: boolean;
  isPlainChosen: boolean;
}

export interface PadKey {
  key: string;
  does: string;
  isInSet: boolean;
  isRisky: boolean;
}

export interface Controls {
  keys: PadKey[];
  buttons: { x: number; y: number; width: number; height: number; key: string }[];
  isTyping: boolean;
}

export type FormKind = 'logIn' | 'signUp';

export interface Account {
  forms: FormKind[];
  isSecret: boolean;
}

export interface FilledForm {
  kind: FormKind;
  handle: string;
  password: string;
  staysSignedIn: boolean;
}

export type Message =
  | { ticket: string }
  | { view: View }
  | { pad: Controls }
  | { copy: string | null }
  | { account: Account }
  | { formFault: string | null }
  | { token: string | null }
  | { end: string; why?: string };
