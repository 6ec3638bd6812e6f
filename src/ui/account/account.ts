/** A player's own screen for their password, keys, browsers and link. */

import type { HubCall } from '../../hub/house.ts';
import type { Player } from '../../hub/ports/store.ts';
import { HOUSE_THEME, type Scene } from '../../hub/scene.ts';
import type { Visit } from '../../hub/visit.ts';
import { listed } from '../../sdk/index.ts';
import { type Menu, type MenuItem, MenuScene } from '../widgets/menu.ts';
import { AccountQuestion, ask, askNewPassword, strangerOn, whenAdmitted } from './ask.ts';
import { credentialsScene, offerToLinkKey, unlinkedKey } from './keys.ts';
import { askForCode, busyFault, codeScene, mergeScene, withBoard } from './link-code.ts';
import { guestSignUpScene } from './sign-up.ts';

/** For a menu. `open` puts the scene up. */
export function accountItems(call: HubCall, visit: Visit, open: (scene: Scene) => void): MenuItem[] {
  if (call.caller.wayIn === 'local') return [];
  const forPlayer = call.isFromBbs ? 'Play by phone or SSH too' : 'Password, keys and links';
  const choose = (): void =>
    open(visit.player ? new AccountMenu(call, visit, visit.player).scene() : guestSignUpScene(call, visit));
  // A guest may sign up by the page's form while the menu is open.
  return [
    {
      key: 'A',
      get label() {
        return visit.player ? 'Account' : 'Sign up';
      },
      get blurb() {
        return visit.player ? forPlayer : 'Keep your scores';
      },
      choose,
    },
  ];
}

class AccountMenu {
  private readonly call: HubCall;
  private readonly visit: Visit;
  private readonly player: Player;

  constructor(call: HubCall, visit: Visit, player: Player) {
    this.call = call;
    this.visit = visit;
    this.player = player;
  }

  scene(): Scene {
    return new MenuScene(this.call, { theme: HOUSE_THEME }, () => this.menu());
  }

  private menu(): Menu {
    const { call, player } = this;
    const { hub, scenes, isFromBbs } = call;
    const handles = hub.store.links.handlesOf(player.id);
    const comesFromBbs = hub.store.links.comesFromBbs(player.id);
    const users = listed(
      handles.map(({ user }) => user),
      'or',
    );
    const offered: [boolean, string, string, string, () => void][] = [
      [true, 'B', 'Back', '', () => scenes.back()],
      [!isFromBbs, 'P', 'Password', 'Change it', () => this.changePassword(handles[0]?.user ?? '')],
      [
        isFromBbs && hub.links.areOn,
        'L',
        'Get a link code',
        handles.length > 0 ? 'To set a forgotten password' : 'To play by browser, SSH or telnet too',
        () => scenes.open(codeScene(call, player)),
      ],
      [
        !comesFromBbs && hub.links.areOn,
        'L',
        'Link code',
        'If you also play here through a BBS',
        () => this.enterCode(),
      ],
      [unlinkedKey(call) !== null, 'A', 'Add this SSH key', 'It will sign you in', () => offerToLinkKey(call, player)],
      [
        handles.length > 0,
        'K',
        'Keys and browsers',
        `${hub.credentials.of(player).length} can sign you in`,
        () => scenes.open(credentialsScene(call, player)),
      ],
      [handles.length > 0, 'S', 'Sign out everywhere', 'Remove every key and browser', () => this.signOut()],
      [
        handles.some(({ isLink }) => isLink),
        'R',
        'Remove the link',
        'Play only through the BBS again',
        () => this.unlink(users),
      ],
    ];
    const who = `You are ${comesFromBbs ? withBoard(player) : player.name}.`;
    return {
      title: 'Your account',
      intro: handles.length > 0 ? `${who} You log in as ${users}.` : who,
      items: offered.flatMap(([applies, key, label, blurb, choose]) => (applies ? { key, label, blurb, choose } : [])),
    };
  }

  private changePassword(handle: string): void {
    const { call, player } = this;
    const { accounts } = call.hub;
    const title = 'Change your password';
    const proof = accounts.proofOf(player);
    // Their table may fill while a password is being hashed, and the game must then stay on top.
    const isStillAsked = (): boolean => call.scenes.top instanceof AccountQuestion;
    const change = (password: string): void =>
      whenAdmitted(call, accounts.changePassword(proof, password), () => {
        call.hub.log.info(`Node ${call.node}: ${call.name} has changed their password`);
        call.passwordChanged();
        if (isStillAsked()) call.scenes.back();
        call.overhear('Your password is changed, and every browser is signed out.', 'outcome');
      });
    const askOld = (fault?: string): Scene =>
      ask(call, { title, intro: 'First type the one that you have now.', fault }, 'Password', (old) => {
        call.after(accounts.logIn(handle, old, strangerOn(call)), (admission) => {
          if (!isStillAsked()) return;
          call.scenes.replace(
            'player' in admission ? askNewPassword(call, { title, intro: '' }, change) : askOld(admission.refusal),
          );
        });
        return null;
      });
    call.scenes.open(askOld());
  }

  private enterCode(): void {
    const { call, visit, player } = this;
    const { hub, scenes } = call;
    const merged = (kept: Player): void => {
      hub.callsByPlayer.delete(player.id);
      hub.callsByPlayer.set(kept.id, call);
      visit.become(kept);
      visit.linkedAs = hub.links.linkedHandleOf(kept);
      call.passwordChanged();
      scenes.backTo(1);
      call.overhear(`You are now ${withBoard(kept)}, by every way in.`, 'outcome');
    };
    const claimed = (ofBoard: Player): string | undefined => {
      const fault = hub.links.mergeFault(player, ofBoard);
      if (!fault) scenes.replace(mergeScene(call, player, ofBoard, { merged, declined: () => scenes.back() }));
      return fault ?? undefined;
    };
    // Before a code is spent.
    const fault = busyFault(call, player);
    if (fault) call.complain(fault);
    else scenes.open(askForCode(call, claimed));
  }

  private signOut(): void {
    const { call, player } = this;
    const ending = call.isFromBbs ? '' : ' This call ends too.';
    this.confirm('Sign out everywhere?', `Every SSH key and browser will need your password again.${ending}`, () => {
      call.hub.store.credentials.removeAll(player.id);
      if (!call.isFromBbs) call.end('goodbye', 'You are signed out everywhere.');
    });
  }

  private unlink(users: string): void {
    const { call, player } = this;
    const intro = `Nobody can then log in as ${users}, or with its keys and browsers. Your scores stay with ${withBoard(player)}.`;
    this.confirm('Remove the link?', intro, () => {
      call.hub.store.links.remove(player.id);
      call.hub.log.info(`Node ${call.node}: ${call.name} has removed their link`);
      if (this.visit.linkedAs !== null) call.end('goodbye', 'The link is removed. Please call through your BBS.');
    });
  }

  private confirm(title: string, intro: string, action: () => void): void {
    const { call } = this;
    const agree = (): void => {
      action();
      if (!call.ended) call.scenes.back();
    };
    const items = [
      { key: 'Y', label: 'Yes', choose: agree },
      { key: 'N', label: 'No', choose: () => call.scenes.back() },
    ];
    call.scenes.open(new MenuScene(call, { theme: HOUSE_THEME }, () => ({ title, intro, default: 'N', items })));
  }
}
