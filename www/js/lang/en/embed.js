// The Embed dialog.

export default {
  "page-embed": "Embed",
  preview: "Preview",
  "brand-accent": "Controls",
  "brand-board": "Board",
  "brand-background": "Background",
  hexOf: "{0}, in hex digits",
  notAColour: "A colour is 3 or 6 hex digits, such as ff6145.",
  transparent: "None",
  themesColour: "Use the theme's colour",
  wholeGame: "Every mode",
  onlyThis: "Only this game",
  snippet: "Snippet",
  asFrame: "Frame",
  asFrameHint: "Paste this into your site. It needs no script.",
  asElement: "Element",
  asElementHint: "Paste this into your site. Your scripts can then steer it and hear the score.",
  copySnippet: "Copy snippet",
  privateAddress:
    "This address works only on this computer. Put the game on your site, and copy the snippet there.",
  pasteToOpen: "Your friend pastes this into the game, under More games › Open a replay.",
  noAddress: "This copy of the game has no address that another site could use.",
};
