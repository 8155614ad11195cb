/** What these tests use of the app. It is apart from `support/app.js`, which every other test has to load. */
export * from "../../../src/features/puzzles/days";
export * from "../../../src/features/puzzles/describe-result";
export * from "../../../src/features/puzzles/friend-scores";
export * from "../../../src/features/puzzles/ids";
export * from "../../../src/features/puzzles/paths";
export * from "../../../src/features/puzzles/play/PuzzleRunner";
export * from "../../../src/features/puzzles/play/scores";
export * from "../../../src/features/puzzles/play/stored-attempts";
export * from "../../../src/features/puzzles/source-for-id";
export { callCore } from "../../../src/hosts/local/core";
export * from "../../../src/hosts/progress/puzzle-results";
export { progress } from "../../../src/hosts/progress/store";
export { chooseLanguage } from "../../../src/lib/language";
