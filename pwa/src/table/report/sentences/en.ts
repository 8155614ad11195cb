import type french from "./fr";

export default {
  report: (name) => `Report ${name}`,
  question: (name) => `A problem with ${name}?`,
  how: "Tap what is wrong, to tell the person who looks after this site.",
  reasons: {
    NAME: "Their name is mean or rude",
    WORDS: "Their words are mean or rude",
    CHEATING: "They are cheating",
    PESTERING: "They keep bothering me",
  },
  groupName: "The group’s name is mean or rude",
  sending: "Sending your message…",
  sent: "Thank you. It is sent.",
  queued:
    "The site does not answer. Your message is kept. It will go when Ardoise is open and has a network.",
  whatNext: (name) =>
    `The person who looks after this site can read it and decide what to do. That may take a while, and you will not get an answer. ${name} will not see your message.`,
  tellAnAdult: "If you feel scared or sad, tell a grown-up.",
  blockToo: (name) => `Block ${name} too`,
  blockAbout: "Someone you block cannot invite you, join you or send you reactions.",
  matchGoesOn: "A match that has begun goes on.",
} satisfies typeof french;
