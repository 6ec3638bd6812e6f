import { bbsName } from '../../hub/boards.ts';
import type { HubCall } from '../../hub/house.ts';
import { MAX_REASON_LENGTH } from '../../hub/pager.ts';
import { HOUSE_THEME, type Scene } from '../../hub/scene.ts';
import { MAX_REMARK_LENGTH, type TableTalk } from '../../hub/tables/talk.ts';
import { MUTED } from '../../hub/wall.ts';
import { cleanText } from '../../screen/text.ts';
import { accountItems } from '../account/account.ts';
import { challengesItems } from '../challenges/list.ts';
import { type MenuItem, MenuScene } from '../widgets/menu.ts';
import { NoticeScene } from '../widgets/notice.ts';
import { QuestionScene } from '../widgets/question.ts';
import { PageNotice } from './chat.ts';
import { joinTable } from './starting.ts';
import { terminalMenu } from './terminal-menu.ts';
import { whoScene } from './who.ts';

const houseMenus = new WeakSet<Scene>();

/** Beyond this, Tab does nothing, so that scenes cannot be piled up without end. */
const DEEPEST_STACK = 16;

/** The item that ends the call, in the words that fit how it began. */
function goodbyeItem(call: HubCall): MenuItem {
  const { identity } = call.caller;
  const blurb = identity ? `Return to ${call.isFromBbs ? bbsName(call) : 'your shell'}` : 'Hang up';
  return { key: 'Q', label: identity ? 'Quit' : 'Goodbye', blurb, choose: () => call.end('goodbye') };
}

/** For a menu that Q has just led back to, where one Q too many would end the call. */
export function askingGoodbyeItem(call: HubCall): MenuItem {
  return { ...goodbyeItem(call), choose: () => confirmGoodbye(call) };
}

export function confirmGoodbye(call: HubCall): void {
  const menu = new MenuScene(call, { theme: call.scene?.theme ?? HOUSE_THEME }, () => ({
    title: 'Leaving?',
    items: [
      { ...goodbyeItem(call), key: 'Y', label: 'Yes' },
      { key: 'N', label: 'No', blurb: 'Stay a while', choose: () => call.scenes.back() },
    ],
  }));
  call.scenes.open(menu);
}

/** What Tab opens, anywhere. */
export function toggleHouseMenu(call: HubCall): void {
  const { scenes } = call;
  if (scenes.top && houseMenus.has(scenes.top)) {
    scenes.back();
    if (scenes.top?.hosted) scenes.top.onKey('Tab');
  } else if (scenes.depth < DEEPEST_STACK) {
    const forKnownCallers: MenuItem[] = [
      { key: 'P', label: 'Page the sysop', blurb: 'Ask for a chat', choose: () => scenes.replace(pageScene(call)) },
      { key: 'W', label: 'Who is on', choose: () => scenes.replace(whoScene(call)) },
    ];
    const items = [
      { key: 'B', label: 'Back', blurb: 'To where you were', choose: () => scenes.back() },
      ...hostedItems(call),
      ...tableItems(call),
      ...waitingChallenges(call),
      ...(call.visit ? [...forKnownCallers, ...accountItems(call, call.visit, (scene) => scenes.replace(scene))] : []),
      {
        key: 'T',
        label: 'Terminal',
        blurb: 'Character set, or plain text',
        choose: () => scenes.replace(terminalMenu(call)),
      },
      goodbyeItem(call),
    ];
    const menu = new MenuScene(call, { theme: HOUSE_THEME }, () => ({
      title: 'House menu',
      items,
      ...(call.hosted && { intro: `The door goes on running. ${call.terminal.nameKeys('Tab')} again sends it a Tab.` }),
    }));
    houseMenus.add(menu);
    scenes.open(menu);
  }
}

function pageScene(call: HubCall): Scene {
  const title = 'Page the sysop';
  const { pager } = call.hub;
  const refusal = pager.refusal(call);
  if (refusal) return new NoticeScene(call, title, refusal);
  return new QuestionScene({
    title,
    intro: `What do you want to talk to ${call.names.sysop} about?`,
    label: 'Reason',
    maxLength: MAX_REASON_LENGTH,
    answered(text) {
      const reason = cleanText(text, MAX_REASON_LENGTH);
      if (!reason) return 'Please give a reason, or go back.';
      call.scenes.replace(new PageNotice(call, title, pager.refusal(call) ?? pager.page(call, reason)));
      return undefined;
    },
  });
}

function hostedItems(call: HubCall): MenuItem[] {
  const { hosted, scenes } = call;
  if (!hosted) return [];
  const leave = {
    key: 'X',
    label: 'Leave the door',
    blurb: 'As if you had hung up on it',
    choose: () => hosted.leave(),
  };
  const words = hosted.wordsLeftOut.join(' / ');
  const show = (): void => scenes.replace(new NoticeScene(call, 'Hidden row', words));
  return words
    ? [leave, { key: 'R', label: 'Hidden row', blurb: 'What your window has no room for', choose: show }]
    : [leave];
}

function tableItems(call: HubCall): MenuItem[] {
  const { talk, visit, scenes } = call;
  const invitation = call.hub.lobby.gatherings.invitedTo.get(call);
  const items: MenuItem[] = [];
  if (talk?.hasCompany)
    items.push({
      key: 'S',
      label: 'Say',
      blurb: 'A line of table talk',
      choose: () => scenes.replace(talkScene(call, talk)),
    });
  if (visit && invitation?.isOpen && !call.isPlayingLive && !call.hosted) {
    const blurb = `${invitation.hostName}'s ${invitation.plan.door.name} table`;
    items.push({ key: 'J', label: 'Join', blurb, choose: () => joinTable(call, visit, invitation) });
  }
  return items;
}

/** It leaves whatever they are doing, as joining a table does. */
function waitingChallenges(call: HubCall): MenuItem[] {
  const { visit, hub, scenes } = call;
  if (!visit?.player || call.isPlayingLive || hub.hosted.named(call.caller.door ?? '') || call.hosted) return [];
  return challengesItems(call, visit, hub.doors).map((item) => ({
    ...item,
    choose: () => {
      scenes.backTo(1);
      item.choose();
    },
  }));
}

function talkScene(call: HubCall, talk: TableTalk): Scene {
  const { remarks } = call.hub.lobby;
  const speaker = call.visit?.owner ?? '';
  return new QuestionScene({
    title: 'Table talk',
    above: talk.recent,
    intro: 'Everybody at the table will see this.',
    label: 'Say',
    maxLength: MAX_REMARK_LENGTH,
    answered(text) {
      const remark = cleanText(text, MAX_REMARK_LENGTH);
      if (remark && call.visit?.player?.muted) return MUTED;
      if (remark && remarks.wait(speaker) > 0) return 'You have said a lot. Give it a minute.';
      call.scenes.back();
      if (!remark) return undefined;
      remarks.count(speaker);
      talk.say(call, remark);
      return undefined;
    },
  });
}
