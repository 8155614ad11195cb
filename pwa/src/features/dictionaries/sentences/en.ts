import type french from "./fr";

export default {
  intro: "To be played with no network, a word game needs the dictionary of its language.",
  names: { fr: "French", en: "English" },
  aboutMeanings:
    "Tap a played word to read its meaning. With no network, the meanings must be on the device.",
  meanings: { fr: "Meanings in French", en: "Meanings in English" },
  size: (megabytes) => `Takes up ${megabytes} MB`,
  ready: "Ready offline",
  appNotReady: "Downloaded, but the rest of the app is not ready offline.",
  missing: "Not on this device yet",
  downloading: "Downloading…",
  download: "Download",
  failures: {
    network: "The download failed. Check your connection, then try again.",
    storage: "The browser could not keep it. Free some space, then try again.",
  },
  updateFirst: "A new version is ready. Update the app, then download.",
  update: "Update",
  needsHttps: "A browser keeps a dictionary only if Ardoise is opened over HTTPS.",
  updates: "Each new version of the app brings the dictionaries that the device already has.",
  hostWords:
    "Online, whoever runs the server may add or remove words. That changes neither matches on this device nor puzzles.",
} satisfies typeof french;
