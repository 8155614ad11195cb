import type french from "./fr";

export default {
  aboutText: "Ardoise is free software, under the MIT licence. No adverts, no tracking.",
  aboutOffline:
    "Matches on this device and against a bot need no network once the home page says “Ready offline”. That takes an HTTPS address.",
  aboutInstall:
    "To install it, choose “Install” in the browser’s menu. On an iPhone: Share, then “Add to Home Screen”.",
  software: "Software and typeface",
} satisfies typeof french;
