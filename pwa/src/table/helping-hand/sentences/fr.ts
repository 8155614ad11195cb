export default {
  headStartFor: (name: string, gives: string) => `Avance pour ${name} : ${gives}.`,
  hintsFor: (name: string) => `Indices seulement pour ${name}.`,
  isHelped: "a un coup de pouce",
};
