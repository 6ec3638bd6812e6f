import type { FilledForm, FormKind } from './messages.ts';

const MS_BETWEEN_SIGNS_OF_LIFE = 5000;

export interface FormsListener {
  /** False if the line is down. */
  send(form: FilledForm): boolean;
  /** Keys typed here do not reach the hub, which would take the caller for idle. */
  active(): void;
  closed(): void;
}

const fieldOf = (form: HTMLFormElement, name: string): HTMLInputElement | null =>
  form.querySelector(`[name="${name}"]`);

/** What can be told without asking the hub, and the field that it is about. */
function faultIn(form: HTMLFormElement, { kind, handle, password }: FilledForm): [string, string] | null {
  const { minLength = 0, maxLength = 0 } = fieldOf(form, 'password') ?? {};
  if (handle.trim() === '') return ['Type a handle.', 'username'];
  if (password === '') return ['Type a password.', 'password'];
  if (kind === 'logIn') return null;
  if (password.length < minLength || password.length > maxLength)
    return [`A password has ${minLength} to ${maxLength} characters.`, 'password'];
  return fieldOf(form, 'again')?.value === password ? null : ['The two passwords do not match.', 'again'];
}

/** Log-in and sign-up as real forms, which a password manager can fill and save. Each has a dialog, named for its kind. */
export class AccountForms {
  private readonly listener: FormsListener;
  private offered: FormKind[] = [];
  private lastActive = 0;

  constructor(listener: FormsListener) {
    this.listener = listener;
    for (const opener of this.openers) opener.onclick = () => this.open(opener.dataset.opens as FormKind);
    for (const dialog of document.querySelectorAll('dialog')) this.watch(dialog);
    // In another site's frame, a browser would not keep the cookie.
    for (const label of document.querySelectorAll<HTMLElement>('.stay')) label.hidden = window !== top;
  }

  get isOpen(): boolean {
    return this.dialog !== null;
  }

  offer(kinds: FormKind[]): void {
    this.offered = kinds;
    for (const opener of this.openers) opener.hidden = !this.offers(opener.dataset.opens);
    if (!this.offers(this.dialog?.id)) this.dialog?.close();
  }

  offers(kind: string | undefined): kind is FormKind {
    return this.offered.includes(kind as FormKind);
  }

  open(kind: FormKind): void {
    this.dialog?.close();
    document.querySelector<HTMLDialogElement>(`dialog#${kind}`)?.showModal();
    this.showLife();
  }

  answered(fault: string | null): void {
    if (fault !== null) {
      this.complain(fault, /password/.test(fault) ? 'password' : 'username');
      return;
    }
    this.dialog?.close();
    // A password manager takes a navigation, with the form gone, as the sign to save what was sent.
    history.replaceState(null, '');
  }

  private get dialog(): HTMLDialogElement | null {
    return document.querySelector('dialog[open]');
  }

  private get openers(): NodeListOf<HTMLElement> {
    return document.querySelectorAll('[data-opens]');
  }

  private watch(dialog: HTMLDialogElement): void {
    const form = dialog.querySelector('form') as HTMLFormElement;
    form.oninput = () => this.showLife();
    form.onsubmit = (event) => {
      event.preventDefault();
      this.submit(dialog.id as FormKind, form);
    };
    dialog.querySelector('.cancel')?.addEventListener('click', () => dialog.close());
    dialog.onclose = () => {
      form.reset();
      showFault(dialog, '');
      if (!this.isOpen) this.listener.closed();
    };
  }

  private submit(kind: FormKind, form: HTMLFormElement): void {
    const [handle = '', password = ''] = ['username', 'password'].map((name) => fieldOf(form, name)?.value);
    const filled = { kind, handle, password, staysSignedIn: fieldOf(form, 'stay')?.checked ?? false };
    const fault = faultIn(form, filled);
    showFault(form, '');
    if (fault) this.complain(...fault);
    else if (!this.listener.send(filled)) showFault(form, 'The line is down. Try again in a moment.');
  }

  private complain(fault: string, fieldName: string): void {
    const form = this.dialog?.querySelector('form');
    if (!form) return;
    const field = fieldOf(form, fieldName);
    showFault(form, fault, field);
    field?.focus();
    field?.select();
  }

  private showLife(): void {
    if (Date.now() - this.lastActive < MS_BETWEEN_SIGNS_OF_LIFE) return;
    this.lastActive = Date.now();
    this.listener.active();
  }
}

function showFault(within: HTMLElement, fault: string, field?: HTMLInputElement | null): void {
  const alert = within.querySelector('[role="alert"]') as HTMLElement;
  alert.textContent = fault;
  // Beside its field, since a phone's keyboard leaves room for little else.
  field?.after(alert);
  if (fault) alert.scrollIntoView({ block: 'nearest' });
  for (const each of within.querySelectorAll('input')) each.ariaInvalid = each === field ? 'true' : null;
}
