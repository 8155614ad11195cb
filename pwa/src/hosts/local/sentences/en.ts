import type french from "./fr";

export default {
  coreFailed: "The game could not start on this device. Check your connection, then try again.",
  downloadFailed: "The game could not be downloaded. Check your connection, then try again.",
  noDictionary: "The dictionary of this language is not on this device yet. Go online once to get it.",
  noSuchSave: "This match is not on this device.",
  unreadable: "The browser will not let this match be read just now.",
  laterVersion: "This match comes from a later version of Ardoise. Update Ardoise.",
  notFinished: "This match is not over yet. You can review it afterwards.",
  movedOn: "The match has moved on. Have a look, then play again.",
  file: {
    foreign: "This file is not an Ardoise match. Choose one whose name begins with “ardoise-”.",
    cutShort: "This match file is cut short or damaged. Ask for it to be sent again.",
    tooLarge: "This file is far too large to be an Ardoise match.",
    badMove: (number) => `This file has been changed: move ${number} does not follow the rules or the dice.`,
    altered: "This file has been changed, so the match cannot be replayed. Ask for it to be sent again.",
  },
  savesFile: {
    unreadable: "The browser will not let your matches be read just now, so the file has only your progress.",
    cutShort: "This file of saves is cut short or damaged, so nothing was added. Download it again.",
    altered: (field) =>
      `This file of saves has been changed at “${field}”, so nothing was added. Download it again.`,
    laterVersion: "This file comes from a later version of Ardoise. Update Ardoise.",
    tooLarge: "This file of saves is over 9 MB. Wipe some matches in play, then download it again.",
  },
  storage: {
    full: "Storage is full: this match will be lost if you close the page.",
    blocked: "This browser blocks saving: this match will be lost if you close the page.",
  },
} satisfies typeof french;
