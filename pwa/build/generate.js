import { emitApiDocs } from "./api-docs.js";
import { emitArchives, emitPyodide } from "./archives.js";
import { emitBrowserCheck } from "./browsers.js";
import { emitCredits, emitVersion } from "./credits.js";
import { emitIcons } from "./icons.js";
import { checkTranslations } from "./languages.js";
import { emitManifests } from "./manifests.js";
import { emitMeanings } from "./meanings.js";
import { emitPuzzles } from "./puzzles.js";
import { emitRulesPages } from "./rules-pages.js";
import { emitGameTypes, emitOperations } from "./types.js";

checkTranslations();
await emitGameTypes();
await emitOperations(["src/api/matches.graphql"], "match-operations.ts");
await emitOperations(
  [
    "src/api/players.graphql",
    "src/api/account.graphql",
    "src/api/time-off.graphql",
    "src/api/pairing.graphql",
  ],
  "player-operations.ts",
);
await emitOperations(["src/api/groups.graphql", "src/api/tournaments.graphql"], "group-operations.ts");
await emitOperations(["src/api/bots.graphql"], "bot-operations.ts");
await emitOperations(["src/api/admin.graphql"], "admin-operations.ts");
await emitOperations(["src/api/puzzles.graphql"], "puzzle-operations.ts");
emitRulesPages();
emitPuzzles();
await emitArchives();
emitMeanings();
emitPyodide();
emitIcons();
emitManifests();
emitCredits();
emitVersion();
emitBrowserCheck();
emitApiDocs();
