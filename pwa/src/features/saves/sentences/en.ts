import type french from "./fr";

export default {
  importSave: "Open a file",
  importing: "Reading the file…",
  exportSave: (game) => `Download the match: ${game}`,
  exportEverything: "Download everything",
  aboutExport: "One file with your progress and these matches, to keep or to open on another device.",
  imported: (count) =>
    count > 0
      ? `The file’s progress and ${count} match${count === 1 ? "" : "es"} are on this device.`
      : "The file’s progress is on this device.",
  notImported: (count) => `${count} match${count === 1 ? "" : "es"} could not be read.`,
  noSaves: "The matches played on this device will be here.",
  unfinished: { title: "In play", note: "The file of a match in play holds its secrets." },
  finished: { title: "Finished", note: "Tap a match to review it. The latest 20 are kept." },
} satisfies typeof french;
