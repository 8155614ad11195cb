import { codegen } from "@graphql-codegen/core";
import * as schemaTypes from "@graphql-codegen/typescript";
import * as operationTypes from "@graphql-codegen/typescript-operations";
import { parse, print, separateOperations, stripIgnoredCharacters } from "graphql";
import { compile } from "json-schema-to-typescript";
import { emit, PWA, readJson, readText, SCHEMA } from "./files.js";

const typesOf = (schema) =>
  compile(schema, schema.title, { additionalProperties: false, format: false, bannerComment: "" });

/** The catalogue, each game's `View` and `Options`, and the messages of the worker. */
export async function emitGameTypes() {
  const catalogue = readJson(SCHEMA, "games.json");
  const entries = catalogue.map(({ id, names, seats, traits }) => ({ id, names, seats, traits }));
  emit(
    "catalogue.ts",
    `import type { CatalogueEntry } from "../contracts/catalogue";\nexport const CATALOGUE: CatalogueEntry[] = ${JSON.stringify(entries)};\n`,
  );
  // In a file of their own, since the first screen does not need them.
  // A head start has its own part of the form, which knows the players.
  const isOwnField = ({ name }) => !["headStart", "headStartSeat"].includes(name);
  const specs = Object.fromEntries(
    catalogue.map(({ id, options }) => [
      id,
      options.filter(isOwnField).map((option) => ({ ...option, description: undefined })),
    ]),
  );
  const forStrangers = Object.fromEntries(catalogue.map((game) => [game.id, game.optionsForStrangers]));
  emit(
    "option-specs.ts",
    `import type { OptionSpec, OptionValue } from "../contracts/catalogue";
export const OPTION_SPECS: Partial<Record<string, OptionSpec[]>> = ${JSON.stringify(specs)};
export const OPTIONS_FOR_STRANGERS: Partial<Record<string, Record<string, OptionValue>>> = ${JSON.stringify(forStrangers)};
`,
  );
  const headStarts = Object.fromEntries(catalogue.map((game) => [game.id, game.headStarts]));
  emit(
    "head-starts.ts",
    `export const HEAD_STARTS: Partial<Record<string, Partial<Record<string, Record<string, string>>>>> = ${JSON.stringify(headStarts)};\n`,
  );
  for (const { id } of catalogue) {
    emit(`views/${id}.ts`, await typesOf({ ...readJson(SCHEMA, `views/${id}.json`), title: "View" }));
    emit(`options/${id}.ts`, await typesOf({ ...readJson(SCHEMA, `options/${id}.json`), title: "Options" }));
  }
  // An object with no listed property holds anything: options, or the facts of a refusal.
  const device = JSON.parse(readText(SCHEMA, "device.json"), (_, part) =>
    part?.type === "object" && !part.properties ? { ...part, tsType: "Record<string, unknown>" } : part,
  );
  emit("device.ts", await typesOf(device));
}

/** Each operation of some .graphql files, checked against the schema, as text that carries its types. */
export async function emitOperations(sources, filename) {
  const document = parse(sources.map((source) => readText(PWA, source)).join("\n"));
  const types = await codegen({
    filename,
    schema: parse(readText(SCHEMA, "ardoise.graphql")),
    documents: [{ document }],
    plugins: [{ schemaTypes: {} }, { operationTypes: {} }],
    pluginMap: { schemaTypes, operationTypes },
    config: {
      enumsAsTypes: true,
      onlyOperationTypes: true,
      skipTypename: true,
      omitOperationSuffix: true,
      defaultScalarType: "unknown",
      scalars: { Milliseconds: "number" },
    },
  });
  const texts = Object.entries(separateOperations(document)).map(([name, operation]) => {
    const text = JSON.stringify(stripIgnoredCharacters(print(operation)));
    return `export const ${name} = ${text} as Operation<${name}, ${name}Variables>;`;
  });
  const brand = "export type Operation<Result, Variables> = string & { types?: [Result, Variables] };";
  emit(filename, [types, brand, ...texts, ""].join("\n"));
}
