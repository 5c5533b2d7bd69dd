// Sends a run or a replay to a friend.

import { act, view } from "../../core/loop.js";
import { dotted, t } from "../../core/text.js";
import { pageAddress } from "../../platform/address.js";
import { canDownload, copy, download, openShareSheet } from "../../platform/files.js";
import { button, FIRST, primary, textBox } from "../../ui/controls.js";
import { box, small } from "../../ui/dom.js";
import { nameField } from "../settings/settings.js";
import { runText } from "./challenge.js";
import { titleOf } from "./index.js";

/** @import { Boast, ShareView } from "../../types.js" */

const MEDALS = { bronze: "🥉", silver: "🥈", gold: "🥇" };

/** @param {ShareView} share */
const linkOf = ({ fragment }) => pageAddress() + fragment;

/** A result that pastes well into a chat. @param {Boast} boast */
const resultMessage = ({ title, run, goal, medal, streak, hasSameBeans }) =>
  [
    `🐍 ${dotted("Crosstail", titleOf(title))}`,
    dotted(
      `${medal ? `${MEDALS[medal]} ` : ""}${runText(run, goal)}`,
      streak > 1 && `🔥 ${streak}`,
    ),
    t(hasSameBeans ? "dareSameBeans" : "dare"),
  ].join("\n");

/** @param {ShareView} share */
const message = (share) =>
  (share.challenge ? `${resultMessage(share.challenge)}\n` : "") + linkOf(share);

/**
 * Opens the share sheet. Without one, Rust has opened the Share page, and the link is copied.
 * @param {ShareView} share
 */
export function sendLink(share) {
  if (view.menu) return copy(message(share));
  const text = share.challenge ? resultMessage(share.challenge) : undefined;
  return openShareSheet({ text, url: linkOf(share) }, () => act({ menu: { open: "share" } }));
}

/** @param {{ share: ShareView }} content */
export function sharePage({ share }) {
  const { challenge, fitsLink, fragment } = share;
  const link = linkOf(share);
  // A replay's file holds its bare text, which the library opens too.
  const save = () =>
    download("crosstail-replay.txt", challenge ? link : fragment.replace(/.*?=/, ""));
  if (!fitsLink) {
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
      button(t("copyLink"), () => copy(link), FIRST),
      challenge && button(t("copyResult"), () => copy(message(share))),
      canDownload && button(t("saveFile"), save),
    ),
  ];
}
