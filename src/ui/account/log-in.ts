/** From the welcome to knowing which player a direct caller is. */

import { type Admission, MAX_HANDLE_LENGTH, passwordFault } from '../../hub/accounts.ts';
import type { HubCall } from '../../hub/house.ts';
import { MAX_REASON_LENGTH } from '../../hub/pager.ts';
import { MAX_PASSWORD_LENGTH } from '../../hub/passwords.ts';
import type { AccountForm } from '../../hub/ports/line.ts';
import type { Player } from '../../hub/ports/store.ts';
import { HOUSE_THEME, type Scene } from '../../hub/scene.ts';
import { cleanText } from '../../screen/text.ts';
import { admit } from '../admission.ts';
import { MenuScene } from '../widgets/menu.ts';
import { NoticeScene } from '../widgets/notice.ts';
import { QuestionScene } from '../widgets/question.ts';
import { ask, askNewPassword, strangerOn, whenAdmitted } from './ask.ts';
import { offerToLinkKey } from './keys.ts';
import { askForCode, LINK_TITLE, mergeScene, withBoard } from './link-code.ts';
import { finishGuestSignUp, passwordForNewHandle, signUpScene } from './sign-up.ts';

const TRIES_BEFORE_HANG_UP = 3;
const TITLE = 'Log in';

type Then = (player: Player) => void;

/** However they proved who they are. `admitted` is called once they are in. */
export function enter(call: HubCall, player: Player, admitted?: Then): void {
  const { store, accounts } = call.hub;
  // The page's form has let them in while the terminal's question was being answered.
  if (call.visit) return;
  if (!player.banned && store.players.mustChangePassword(player.id)) {
    const proof = accounts.proofOf(player);
    const askAgain = (fault?: string): Scene =>
      askNewPassword(call, { title: 'A new password', intro: 'The sysop has reset yours.', fault }, (password) =>
        call.after(accounts.changePassword(proof, password), (admission) =>
          'player' in admission
            ? enter(call, admission.player, admitted)
            : call.scenes.replace(askAgain(admission.refusal)),
        ),
      );
    call.scenes.closeTo(1);
    call.scenes.open(askAgain());
    return;
  }
  // What they chose before logging in is their latest word on it.
  const { chosen } = call.terminal;
  if (chosen) store.players.setTerminal(player.id, chosen);
  if (call.isSlow) store.players.setSlow(player.id, true);
  admit(call, { ...player, terminal: chosen ?? player.terminal });
  if (call.ended) return;
  admitted?.(player);
  offerToLinkKey(call, player);
}

export function askToSignUp(call: HubCall): void {
  call.scenes.open(signUpScene(call, (player) => enter(call, player)));
}

export function askToLogIn(call: HubCall): void {
  const { accounts } = call.hub;
  const then: Then = (player) => enter(call, player);
  call.scenes.open(
    ask(call, { title: TITLE, intro: 'What is your handle?' }, 'Handle', (handle) => {
      if (accounts.exists(handle)) return askPassword(call, handle, then);
      if (handle === '') return 'Type your handle, or go back to sign up or play as a guest.';
      return accounts.signUpFault(handle) ?? offerHandle(call, handle, then);
    }),
  );
}

function offerHandle(call: HubCall, handle: string, then: Then): Scene {
  const tryAgain = (): void => {
    call.scenes.back();
    askToLogIn(call);
  };
  const signUp = (): void => call.scenes.replace(passwordForNewHandle(call, handle, then));
  return new MenuScene(call, { theme: HOUSE_THEME }, () => ({
    title: 'New here?',
    intro: `Nobody has the handle ${handle} yet.`,
    items: [
      { key: 'Y', label: `Yes, sign up as ${handle}`, choose: signUp },
      { key: 'N', label: 'No, type it again', choose: tryAgain },
    ],
  }));
}

async function logIn(call: HubCall, handle: string, password: string): Promise<Admission> {
  const admission = await call.hub.accounts.logIn(handle, password, strangerOn(call));
  if ('refusal' in admission) call.hub.log.info(`${call.caller.origin} failed to log in as ${handle}`);
  return admission;
}

function askPassword(call: HubCall, handle: string, then: Then, attempt = 1, fault?: string): Scene {
  return ask(call, { title: TITLE, intro: `Type the password for ${handle}.`, fault }, 'Password', (password) => {
    if (password === '') return forgottenMenu(call, handle, () => askPassword(call, handle, then, attempt));
    call.after(logIn(call, handle, password), (admission) => {
      if ('player' in admission) then(admission.player);
      else if (attempt >= TRIES_BEFORE_HANG_UP)
        call.end('refused', `${admission.refusal} The sysop can reset a forgotten one. Goodbye for now.`);
      else {
        const advice = `${admission.refusal} Forgotten it? Press Enter alone.`;
        call.scenes.replace(askPassword(call, handle, then, attempt + 1, advice));
      }
    });
    return null;
  });
}

function forgottenMenu(call: HubCall, handle: string, tryAgain: () => Scene): Scene {
  const { hub, scenes } = call;
  const byCode = {
    key: 'K',
    label: LINK_TITLE,
    blurb: 'If you are linked to a BBS',
    choose: () => scenes.replace(linkScene(call)),
  };
  return new MenuScene(call, { theme: HOUSE_THEME }, () => ({
    title: 'Forgotten your password?',
    intro: `${call.names.sysop} can give you a new one.`,
    items: [
      { key: 'T', label: 'Try again', choose: () => scenes.replace(tryAgain()) },
      {
        key: 'P',
        label: 'Page the sysop',
        blurb: 'Ask for a reset',
        choose: () => scenes.replace(resetPage(call, handle)),
      },
      ...(hub.links.areOn ? [byCode] : []),
    ],
  }));
}

function resetPage(call: HubCall, handle: string): Scene {
  const title = 'Page the sysop';
  const { pager } = call.hub;
  const refusal = pager.refusal(call);
  if (refusal) return new NoticeScene(call, title, refusal);
  return new QuestionScene({
    title,
    intro: `How can ${call.names.sysop} reach you with a new password, and know that it is you?`,
    label: 'Message',
    maxLength: MAX_REASON_LENGTH,
    answered(text) {
      const words = cleanText(text, MAX_REASON_LENGTH);
      if (!words) return 'Please say how to reach you, or go back.';
      call.scenes.replace(new NoticeScene(call, title, pager.refusal(call) ?? pager.askForReset(call, handle, words)));
      return undefined;
    },
  });
}

/** For a caller who has not logged in. */
export function linkScene(call: HubCall): Scene {
  const { hub, scenes } = call;
  return askForCode(call, (ofBoard) => {
    const [handle] = hub.store.links.handlesOf(ofBoard.id);
    scenes.replace(handle ? replacePassword(call, ofBoard, handle.user) : newOrOld(call, ofBoard));
    return undefined;
  });
}

function replacePassword(call: HubCall, player: Player, handle: string): Scene {
  const { accounts, links, log } = call.hub;
  const proof = accounts.proofOf(player);
  const intro = `${withBoard(player)} is linked already, and logs in as ${handle}.`;
  return askNewPassword(call, { title: LINK_TITLE, intro }, (password) => {
    const open = links.stillOpen(player.id);
    whenAdmitted(
      call,
      'player' in open ? accounts.changePassword(proof, password) : Promise.resolve(open),
      (changed) => {
        log.info(`${withBoard(changed)} has set a new password by a link code`);
        enter(call, changed);
      },
    );
  });
}

function newOrOld(call: HubCall, ofBoard: Player): Scene {
  const { hub, scenes } = call;
  const { accounts, links } = hub;
  const choosePassword = (handle: string): Scene =>
    askNewPassword(call, { title: LINK_TITLE, intro: `You will log in as ${handle}.` }, (password) =>
      whenAdmitted(
        call,
        accounts.link(handle, password, strangerOn(call), () => links.stillOpen(ofBoard.id)),
        (player) => {
          hub.log.info(`${withBoard(player)} has been linked to the handle ${handle}`);
          enter(call, player);
        },
      ),
    );
  const pickHandle = (): Scene =>
    accounts.signUpFault(ofBoard.name) === null
      ? choosePassword(ofBoard.name)
      : ask(
          call,
          { title: LINK_TITLE, intro: `Pick a handle to log in by. Others will still see ${ofBoard.name}.` },
          'Handle',
          (handle) => accounts.signUpFault(handle) ?? choosePassword(handle),
        );
  const offerMerge: Then = (direct) => {
    const proof = accounts.proofOf(direct);
    const declined = (): void => {
      const admission = accounts.stillProved(proof);
      if ('player' in admission) enter(call, admission.player);
      else call.end('refused', admission.refusal);
    };
    const fault = links.mergeFault(direct, ofBoard);
    const merged: Then = (player) => enter(call, player);
    scenes.replace(
      fault ? new NoticeScene(call, 'Sorry', fault, declined) : mergeScene(call, direct, ofBoard, { merged, declined }),
    );
  };
  const logInFirst = (): Scene =>
    ask(call, { title: TITLE, intro: 'What is your handle here?' }, 'Handle', (handle) =>
      accounts.exists(handle) ? askPassword(call, handle, offerMerge) : 'Nobody has that handle.',
    );
  return new MenuScene(call, { theme: HOUSE_THEME }, () => ({
    title: LINK_TITLE,
    intro: `Hello, ${withBoard(ofBoard)}. Have you signed up here before, with a handle and a password?`,
    items: [
      { key: 'N', label: 'No', blurb: 'Pick a password now', choose: () => scenes.replace(pickHandle()) },
      { key: 'Y', label: 'Yes', blurb: 'Log in, and merge the two', choose: () => scenes.replace(logInFirst()) },
    ],
  }));
}

/** A log-in or sign-up from the page's own form. */
export function takeForm(call: HubCall, form: AccountForm): void {
  const { accounts, credentials } = call.hub;
  const { kind, password } = form;
  const handle = cleanText(form.handle, MAX_HANDLE_LENGTH + 1);
  const unknown = accounts.exists(handle) ? null : 'Nobody has that handle.';
  const isTooLate = (): boolean => call.visit !== null && (kind === 'logIn' || call.visit.player !== null);
  const fault = isTooLate()
    ? 'You are in already.'
    : kind === 'logIn'
      ? (unknown ?? (password.length > MAX_PASSWORD_LENGTH ? passwordFault(password) : null))
      : (accounts.signUpFault(handle) ?? passwordFault(password));
  if (fault) {
    call.answerForm({ fault });
    return;
  }
  const admitted: Then = (player) => {
    if (form.staySignedInAs) call.answerForm({ token: credentials.addBrowser(player, form.staySignedInAs) });
  };
  const work = kind === 'logIn' ? logIn(call, handle, password) : accounts.signUp(handle, password, strangerOn(call));
  call.after(work, (admission) => {
    if ('refusal' in admission) call.answerForm({ fault: admission.refusal });
    else if (!isTooLate()) {
      call.answerForm({});
      if (!call.visit) enter(call, admission.player, admitted);
      else {
        finishGuestSignUp(call, call.visit, admission.player);
        admitted(admission.player);
      }
    }
  });
}
