/** The SSH keys and browsers that sign a player in. */

import type { HubCall } from '../../hub/house.ts';
import type { Credential } from '../../hub/ports/accounts.ts';
import type { ProvedKey } from '../../hub/ports/line.ts';
import type { Player } from '../../hub/ports/store.ts';
import { HOUSE_THEME, type Scene } from '../../hub/scene.ts';
import { dayOf } from '../../scores/calendar.ts';
import { keyed, MenuScene } from '../widgets/menu.ts';

/** Enough to tell keys apart by, as `ssh-keygen -l` prints them. */
const FINGERPRINT_SHOWN = 'SHA256:'.length + 12;

const shortFingerprint = (fingerprint: string): string => `${fingerprint.slice(0, FINGERPRINT_SHOWN)}...`;

/** The key that this caller proved, if it signs nobody in yet. */
export function unlinkedKey({ hub, caller: { provedKey } }: HubCall): ProvedKey | null {
  return provedKey && !hub.store.credentials.find('key', provedKey.fingerprint) ? provedKey : null;
}

export function offerToLinkKey(call: HubCall, player: Player): void {
  const key = unlinkedKey(call);
  if (!key || call.ended) return;
  const link = (): void => {
    call.scenes.back();
    if (!unlinkedKey(call)) return;
    call.hub.credentials.addKey(player, key);
    call.overhear('That key will sign you in from now on.', 'outcome');
  };
  call.scenes.open(
    new MenuScene(call, { theme: HOUSE_THEME }, () => ({
      title: 'Link your SSH key?',
      intro: `You called with the ${key.type} key ${shortFingerprint(key.fingerprint)} Once linked, it signs you in as ${player.name} with no typing.`,
      // A stray Enter must not link a key on a borrowed machine.
      default: 'N',
      items: [
        { key: 'Y', label: 'Yes, link it', choose: link },
        { key: 'N', label: 'Not now', choose: () => call.scenes.back() },
      ],
    })),
  );
}

/** Choosing one offers to remove it. */
export function credentialsScene(call: HubCall, player: Player): Scene {
  const { hub, scenes } = call;
  const nameOf = ({ kind, label, proof }: Credential): string =>
    kind === 'key' ? `${label} ${shortFingerprint(proof)}` : label;
  const confirm = (credential: Credential): void => {
    const remove = (): void => {
      hub.store.credentials.remove(credential.id);
      scenes.back();
    };
    scenes.open(
      new MenuScene(call, { theme: HOUSE_THEME }, () => ({
        title: `Remove this ${credential.kind}?`,
        intro: `${nameOf(credential)} will no longer sign you in.`,
        default: 'N',
        items: [
          { key: 'Y', label: 'Yes, remove it', choose: remove },
          { key: 'N', label: 'No, keep it', choose: () => scenes.back() },
        ],
      })),
    );
  };
  return new MenuScene(call, { theme: HOUSE_THEME }, () => {
    const credentials = hub.credentials.of(player);
    const items = credentials.map((credential) => ({
      label: nameOf(credential),
      blurb: `Last used ${dayOf(credential.usedAt, hub.settings().board.time_zone)}`,
      choose: () => confirm(credential),
    }));
    return {
      title: 'Keys and browsers',
      intro:
        items.length > 0
          ? 'These sign you in with no password. Choose one to remove it.'
          : 'No SSH key or browser signs you in.',
      default: 'Q',
      items: [...keyed(items), { key: 'Q', label: 'Back', choose: () => scenes.back() }],
    };
  });
}
