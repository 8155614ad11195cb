export default {
  report: (name: string) => `Signaler ${name}`,
  question: (name: string) => `Un problème avec ${name} ?`,
  how: "Touche ce qui ne va pas, pour le dire à la personne qui s’occupe de ce site.",
  reasons: {
    NAME: "Son nom est méchant ou grossier",
    WORDS: "Ses mots sont méchants ou grossiers",
    CHEATING: "Il ou elle triche",
    PESTERING: "Il ou elle n’arrête pas de m’embêter",
  },
  groupName: "Le nom du groupe est méchant ou grossier",
  sending: "Ton message part…",
  sent: "Merci, c’est envoyé.",
  queued:
    "Le site ne répond pas. Ton message est gardé : il partira quand Ardoise sera ouvert avec du réseau.",
  whatNext: (name: string) =>
    `La personne qui s’occupe de ce site pourra le lire et décider quoi faire. Ça peut prendre du temps, et tu n’auras pas de réponse. ${name} ne verra pas ton message.`,
  tellAnAdult: "Si tu as peur ou si tu es triste, parles-en à un adulte.",
  blockToo: (name: string) => `Bloquer aussi ${name}`,
  blockAbout: "Si tu bloques quelqu’un, il ne peut plus t’inviter, te rejoindre ni t’envoyer de réactions.",
  matchGoesOn: "Une partie commencée continue.",
};
