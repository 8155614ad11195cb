/** The boundaries between the folders of src/, for `npm run check`. Type imports and dynamic imports count too. */

/** From the top down. A folder may import those of the lines below its own, and not the others on its line. */
const LAYERS = [["app"], ["features"], ["table"], ["games", "hosts"], ["ui", "api"], ["contracts"], ["lib"]];

/** The same rule inside features/. A feature that is not named here is on top: no other may import it. */
const SHARED_FEATURES = [["groups", "pairing"], ["account", "saves"], ["privacy"], ["shared"]];

const anyOf = (names) => `(${names.join("|")})`;

const forbid = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });

/** For each layer, forbids its folders to import a sibling under `parent`, other than those of the layers below. */
function pointDown(name, parent, layers) {
  return layers.map((layer, index) => {
    const below = layers.slice(index + 1).flat();
    return forbid(
      name,
      `In ${parent}/, ${layer.join(" and ")} may import only: ${below.join(", ") || "no other folder"}.`,
      { path: `^${parent}/${anyOf(layer)}/` },
      { path: `^${parent}/`, pathNot: `^${parent}/${anyOf(["$1", "generated", ...below])}/` },
    );
  });
}

export default {
  forbidden: [
    forbid("no-cycles", "Files may not import each other in a circle.", {}, { circular: true }),
    ...pointDown("layers", "src", LAYERS),
    ...pointDown("shared-features", "src/features", SHARED_FEATURES),
    forbid(
      "features-are-apart",
      `A feature may import only these others: ${SHARED_FEATURES.flat().join(", ")}.`,
      { path: "^src/features/([^/]+)/" },
      { path: "^src/features/", pathNot: `^src/features/${anyOf(["$1", ...SHARED_FEATURES.flat()])}/` },
    ),
    forbid(
      "games-are-apart",
      "A game imports no other game. What two games share goes in ui/board/.",
      { path: "^src/games/([^/]+)/" },
      { path: "^src/games/", pathNot: "^src/games/$1/" },
    ),
    forbid(
      "games-through-registry",
      "The rest of the app knows no game by name: it goes through games/registry.ts.",
      { pathNot: "^src/games/" },
      { path: "^src/games/[^/]+/" },
    ),
    forbid(
      "games-use-no-server",
      "A board only draws a view and calls `play`, so that it serves on this device and online alike.",
      { path: "^src/games/" },
      { path: "^src/api/" },
    ),
    forbid(
      "hosts-point-one-way",
      "The local host may hand a match to the online one, and never the reverse.",
      { path: "^src/hosts/online/" },
      { path: "^src/hosts/local/" },
    ),
    forbid(
      "service-worker-has-no-page",
      "The service worker may import only from api/ and lib/.",
      { path: "^worker/" },
      { path: "^src/", pathNot: "^src/(api|lib)/" },
    ),
    forbid(
      "every-folder-has-a-layer",
      "Add the new folder to LAYERS.",
      {},
      { path: "^src/", pathNot: `^src/${anyOf(["generated", ...LAYERS.flat()])}/` },
    ),
  ],
  options: {
    includeOnly: "^(src|worker)/",
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
