import type french from "./fr";

export default {
  title: "Privacy",
  summary:
    "No adverts, no tracking. Ardoise asks for no e-mail address, age, photo or location. Online, a first name or a nickname is enough.",
  summaryWithoutServer: "No adverts, no tracking, no profile. Here, matches and names are sent to nobody.",
  deviceTitle: "On this device",
  device:
    "Matches played here, the names typed, progress, lessons and settings stay here until you wipe them, in “My saves” or with the site’s data.",
  deviceOnline: ({ cookie }) =>
    `A match is sent only if you share it or continue it online. The name in an online form is sent to be checked, and kept only if you go on. Once you play online, the device also keeps copies of those matches and the profile’s key, with a spare in a cookie for ${cookie} after the last visit.`,
  staticHost:
    "Like any site, the one that supplies this app sees the device’s IP address when the app is downloaded or updated.",
  serverTitle: "On the server, if you play online",
  stored: (kept) => ({
    profile: {
      term: "The profile",
      text: `Name, devices and their last visit, settings, holidays, quiet hours and their time zone, ratings, results, opponents, blocks: until it is deleted. An empty profile may be wiped after ${kept.idleProfile} without a visit.`,
    },
    matches: {
      term: "Matches",
      text: `Moves, their times, and words as typed: archived with no time limit. A cancelled match is wiped after ${kept.unplayedMatch}. Who is connected: a few minutes. Words accepted against the dictionary: counted without names.`,
    },
    progress: {
      term: "Progress",
      text: "Stamps, bests, days played, puzzles’ results: private, until the profile is deleted.",
    },
    groups: {
      term: "Groups",
      text: `Name, members, removals, presence, votes, scores, tournaments: until ${kept.idleGroup} without use.`,
    },
    puzzles: {
      term: "Daily puzzles",
      text: `The server checks the first try. Only its result is kept, until ${kept.puzzleResult} after the puzzle’s day. Your groups see it; others see only anonymous totals.`,
    },
    reports: {
      term: "Reports",
      text: `Who reported whom, why, and the name and moves in question: ${kept.report}, even if the reported profile is deleted. A log keeps the latest decisions, such as bans.`,
    },
    abuse: {
      term: "To limit abuse",
      text: `Refused challenges, abandoned matches, accepted words: ${kept.refusedChallenge} at most. The IP address: ${kept.address} at most, or while a connection lasts. Ardoise’s logs leave it out.`,
    },
  }),
  audienceTitle: "Who sees what",
  audience: {
    strangers: {
      term: "A stranger",
      text: "Ratings, moves, presence at your live match together, a holiday’s end, six fixed reactions, and only names and words our lists allow. There is no chat.",
    },
    friends: {
      term: "Someone you exchanged a code with",
      text: "The name and the words, as typed. A group also sees presence and scores. Whoever is given a match’s link can watch it.",
    },
    host: {
      term: "Whoever runs the server",
      text: "All that the server keeps, and nobody else sees reports. Their disks, backups and provider’s logs may keep traces, even after a deletion.",
    },
    pushService: {
      term: "The notification service",
      text: "If you turn notifications on, they go through Google, Apple, Mozilla or Microsoft, depending on the browser. It knows when, and cannot read them.",
    },
  },
  choicesTitle: "Download or delete",
  choices:
    "Under “Online”, then “Me”, you can download everything, or delete the profile. Opponents keep their matches, without the name.",
  hostTitle: "This server",
} satisfies typeof french;
