// Sends a run or a replay to a friend.

import { dotted, t } from "../../core/text.js";
import { pageAddress } from "../../platform/address.js";
import {
  canDownload,
  canShare,
  copy,
  download,
  messageOf,
  openShareSheet,
} from "../../platform/files.js";
import { button, FIRST, primary, textBox } from "../../ui/controls.js";
import { box, small } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { nameField } from "../settings/settings.js";
import { runText } from "./challenge.js";
import { titleOf } from "./index.js";

/** @import { Boast, ShareView } from "../../types.js" */

const MEDALS = { bronze: "🥉", silver: "🥈", gold: "🥇" };

/** @param {ShareView} share */
const linkOf = ({ link }) => pageAddress() + link.tail;

/** A new dare, or how an answer to one went. @param {Boast} boast */
function lastLine({ answers, goal, hasSameBeans }) {
  if (!answers?.verdict) return t(hasSameBeans ? "dareSameBeans" : "dare");
  return t(`answer-${answers.verdict}`, runText(answers.run, goal));
}

/** A result that pastes well into a chat. @param {Boast} boast */
function resultMessage(boast) {
  const { title, run, goal, medal, streak } = boast;
  // A stranger's title must not pass for the sender's own words.
  const name = title.kind === "given" ? t("quoted", titleOf(title)) : titleOf(title);
  const result = `${medal ? `${MEDALS[medal]} ` : ""}${runText(run, goal)}`;
  return [
    `🐍 ${dotted("Crosstail", name)}`,
    dotted(result, streak > 1 && `🔥 ${streak}`),
    lastLine(boast),
  ].join("\n");
}

/** @param {ShareView} share */
const dataOf = (share) => ({
  text: share.challenge ? resultMessage(share.challenge) : undefined,
  url: linkOf(share),
});

/** Opens the share sheet, or without one copies the message. @param {ShareView} share */
export const sendLink = (share) =>
  canShare ? openShareSheet(dataOf(share)) : copy(messageOf(dataOf(share)));

/** @param {{ share: ShareView }} content */
export function sharePage({ share }) {
  const { challenge, replay } = share;
  const link = linkOf(share);
  const save = () => download("crosstail-replay.txt", replay ?? link);
  if (!share.link.fits) {
    return [
      small(t("longReplay")),
      !canDownload && textBox("link", link),
      primary(canDownload ? "saveFile" : "copyText", canDownload ? save : () => copy(link)),
    ];
  }
  return [
    challenge && [box("boast", resultMessage(challenge)), nameField()],
    textBox("link", link),
    !pageAddress() && small(t("pasteToOpen")),
    box(
      "row wide-buttons",
      canShare && button([icon("share"), t("share")], () => sendLink(share), FIRST),
      button(t("copyLink"), () => copy(link), canShare ? {} : FIRST),
      challenge && button(t("copyResult"), () => copy(messageOf(dataOf(share)))),
      canDownload && button(t("saveFile"), save),
    ),
  ];
}
