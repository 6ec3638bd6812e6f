/** The questions that logging in, signing up and linking share. */

import { type Admission, MAX_HANDLE_LENGTH, passwordFault } from '../../hub/accounts.ts';
import type { HubCall } from '../../hub/house.ts';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '../../hub/passwords.ts';
import type { Stranger } from '../../hub/ports/line.ts';
import type { Player } from '../../hub/ports/store.ts';
import type { Scene } from '../../hub/scene.ts';
import { cleanText } from '../../screen/text.ts';
import { NoticeScene } from '../widgets/notice.ts';
import { type Question, QuestionScene } from '../widgets/question.ts';

/** An answer either names its fault or leads to the next scene. */
export type Step = string | Scene | null;

export interface Wording {
  title: string;
  intro: string;
  fault?: string | undefined;
}

/** Asks for a handle or a password. */
export class AccountQuestion extends QuestionScene {
  readonly isPrivate: boolean;

  constructor(question: Question) {
    super(question);
    this.isPrivate = question.secret ?? false;
  }
}

export function ask(
  call: HubCall,
  wording: Wording,
  kind: 'Handle' | 'Password',
  next: (answer: string) => Step,
): Scene {
  const secret = kind === 'Password';
  return new AccountQuestion({
    ...wording,
    label: kind,
    secret,
    maxLength: secret ? MAX_PASSWORD_LENGTH : MAX_HANDLE_LENGTH,
    answered(text) {
      const step = next(secret ? text : cleanText(text, MAX_HANDLE_LENGTH));
      if (typeof step === 'string') return step;
      if (step) call.scenes.replace(step);
      return undefined;
    },
  });
}

/** Asks twice. `lead` is said first. */
export function askNewPassword(
  call: HubCall,
  { title, intro: lead, fault }: Wording,
  chosen: (password: string) => void,
): Scene {
  const warning =
    call.caller.wayIn === 'ssh' ? '' : ' This line may not be private, so do not use one that you use elsewhere.';
  const intro = `${lead} Pick a password of at least ${MIN_PASSWORD_LENGTH} characters.${warning}`.trimStart();
  const askToRepeat = (password: string): Scene =>
    ask(call, { title, intro: 'Type the same password again.' }, 'Password', (repeated) => {
      if (repeated !== password)
        return askNewPassword(call, { title, intro: lead, fault: 'The two did not match.' }, chosen);
      chosen(password);
      return null;
    });
  return ask(call, { title, intro, fault }, 'Password', (password) => passwordFault(password) ?? askToRepeat(password));
}

/** Goes on with the player, or puts the refusal in place of the question. */
export function whenAdmitted(call: HubCall, work: Promise<Admission>, then: (player: Player) => void): void {
  const asked = call.scenes.top;
  call.after(work, (admission) => {
    if ('player' in admission) then(admission.player);
    // Their table may have filled meanwhile.
    else if (call.scenes.top !== asked) call.complain(admission.refusal);
    else call.scenes.replace(new NoticeScene(call, 'Sorry', admission.refusal));
  });
}

export function strangerOn({ caller }: HubCall): Stranger {
  return caller.stranger ?? { limitedAs: caller.origin, isUnlimited: false };
}
