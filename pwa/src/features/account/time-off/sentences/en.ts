import type french from "./fr";

const days = (count: number) => (count === 1 ? "1 day" : `${count} days`);

export default {
  holiday: {
    title: "Holiday",
    about:
      "Going away? A holiday stops the clocks of your slow matches: those with a day or more to play. Your opponents see when it ends.",
    away: (until) => `You are on holiday until ${until}.`,
    whileAway: "The clocks of your slow matches are stopped. You can still play if you like.",
    daysLeft: (left, perYear) => `Days left: ${left} of ${perYear} a year.`,
    daysReturn: (count, date) => `You get ${days(count)} back on ${date}.`,
    howLong: "For how long?",
    howMuchLonger: "Stay away longer?",
    choose: "Choose",
    length: (count, until) => `${days(count)}, until ${until}`,
    go: "Go on holiday",
    goQuestion: (until) => `On holiday until ${until}?`,
    goAbout:
      "It starts now. You can come back early: only the days that have begun are counted. Your slow matches that nobody has joined leave the lobby.",
    lengthen: "Stay longer",
    comeBack: "Come back now",
    comeBackQuestion: "End your holiday?",
    comeBackAbout: "The holiday stops holding your clocks. You keep the days that have not begun.",
    exceptions:
      "Tournaments have no holidays: their matches and their next rounds go on. So do live matches.",
    unpaused: "The clock keeps running in:",
    against: (game, names) => (names ? `${game} with ${names}` : game),
    inTournament: "tournament",
    live: "live match",
  },
  quiet: {
    title: "Quiet hours",
    off: "Choose hours with no notifications, such as the night, on all your devices.",
    on: (start, end) => `No notifications from ${start} to ${end}, on all your devices.`,
    about:
      "Afterwards, one notification sums up. Clocks keep running: half an hour before they start, you are warned of any turn of yours that would run out. Only a live match that you are playing right then can still ring.",
    from: "From",
    to: "To",
    turnOn: "Set quiet hours",
    save: "Save these hours",
    turnOff: "No quiet hours",
    zone: (zone) =>
      `Time zone: ${zone}. It follows you when you open the app on a trip. No other player sees it.`,
    useThisZone: (zone) => `Use this device’s time (${zone})`,
  },
} satisfies typeof french;
