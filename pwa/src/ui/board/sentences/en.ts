import type french from "./fr";

export default {
  hinted: "suggested",
  keyboard: "Letters",
  erase: "Erase the letter",
  wheel: "Letter wheel",
  spin: "Spin the wheel",
  startFrom: (plus) => `Start from + number ${plus}`,
  letters: "Pick your letter",
  takeLetter: "Take this letter",
  landed: (roll, sign) => `The die shows ${roll}: ${sign}`,
  zoomIn: "Zoom in",
  zoomOut: "See the whole grid",
  appeals: {
    ask: "Ask the others",
    question: "Do you accept it?",
    accept: "Accept",
    refuse: "Refuse",
    abstain: "No opinion",
    asks: (name, words) => `${name} asks for ${words}, which the dictionary refuses.`,
    lost: (name, words, left) =>
      `Not accepted: ${words}. ${name} ${left ? `can ask ${left === 1 ? "once" : "twice"} more` : "cannot ask again"}.`,
    moves: {
      accept: () => "accepted the word",
      refuse: () => "refused the word",
      abstain: () => "gave no opinion",
    },
  },
  keyboardRows: ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
} satisfies typeof french;
