const days = (count: number) => (count === 1 ? "1 jour" : `${count} jours`);

export default {
  holiday: {
    title: "Vacances",
    about:
      "Tu pars ? Les vacances arrêtent les pendules de tes parties lentes : celles où l’on a un jour ou plus pour jouer. Tes adversaires voient quand elles finissent.",
    away: (until: string) => `Tu es en vacances jusqu’au ${until}.`,
    whileAway: "Les pendules de tes parties lentes sont arrêtées. Tu peux quand même jouer si tu veux.",
    daysLeft: (left: number, perYear: number) => `Jours restants : ${left} sur ${perYear} par an.`,
    daysReturn: (count: number, date: string) => `Tu récupères ${days(count)} le ${date}.`,
    howLong: "Combien de temps ?",
    howMuchLonger: "Rester plus longtemps ?",
    choose: "Choisir",
    length: (count: number, until: string) => `${days(count)}, jusqu’au ${until}`,
    go: "Partir en vacances",
    goQuestion: (until: string) => `En vacances jusqu’au ${until} ?`,
    goAbout:
      "Elles commencent maintenant. Tu peux revenir plus tôt : seuls les jours entamés comptent. Tes parties lentes que personne n’a rejointes quittent le salon.",
    lengthen: "Prolonger",
    comeBack: "Revenir maintenant",
    comeBackQuestion: "Finir tes vacances ?",
    comeBackAbout: "Tes vacances n’arrêtent plus les pendules. Tu gardes les jours qui ne sont pas entamés.",
    exceptions:
      "Pas de vacances en tournoi : ses parties et ses prochaines rondes continuent. Les parties en direct aussi.",
    unpaused: "La pendule continue dans :",
    against: (game: string, names: string) => (names ? `${game} avec ${names}` : game),
    inTournament: "tournoi",
    live: "partie en direct",
  },
  quiet: {
    title: "Heures calmes",
    off: "Choisis des heures sans notifications, la nuit par exemple, sur tous tes appareils.",
    on: (start: string, end: string) => `Pas de notifications de ${start} à ${end}, sur tous tes appareils.`,
    about:
      "Ensuite, une seule notification résume. Les pendules continuent : une demi-heure avant leur début, on te prévient si un de tes tours doit finir entre-temps. Seule une partie en direct que tu es en train de jouer peut encore sonner.",
    from: "De",
    to: "À",
    turnOn: "Choisir ces heures",
    save: "Garder ces heures",
    turnOff: "Pas d’heures calmes",
    zone: (zone: string) =>
      `Fuseau horaire : ${zone}. Il te suit quand tu ouvres l’appli en voyage. Aucun autre joueur ne le voit.`,
    useThisZone: (zone: string) => `Prendre l’heure de cet appareil (${zone})`,
  },
};
