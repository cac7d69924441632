/** The results' TypeScript types to a JSON Schema. */

import {
  createFormatter,
  createParser,
  createProgram,
  DEFAULT_CONFIG,
  narrowType,
  NullType,
  SchemaGenerator,
  ts,
  type NodeParser,
  type SubNodeParser,
} from "ts-json-schema-generator";

const CONFIG = {
  ...DEFAULT_CONFIG,
  path: "pkg/src/schema.ts",
  tsconfig: "tsconfig.json",
  skipTypeCheck: true,
};

/** `NonNullable<T>` is `T & {}`, which the generator would take for an object. */
function nonNullable(parser: NodeParser): SubNodeParser {
  return {
    supportsNode: (node) =>
      ts.isTypeReferenceNode(node) && ts.isIdentifier(node.typeName) && node.typeName.text === "NonNullable",
    createType(node: ts.TypeReferenceNode, context) {
      const inner = parser.createType(node.typeArguments?.[0] as ts.TypeNode, context);
      return narrowType(inner, (type) => !(type instanceof NullType));
    },
  };
}

export function resultSchema(): object {
  const program = createProgram(CONFIG);
  const parser: NodeParser = createParser(program, CONFIG, (chain) =>
    chain.addNodeParser(nonNullable({ createType: (...args) => parser.createType(...args) })),
  );
  const generator = new SchemaGenerator(program, parser, createFormatter(CONFIG), CONFIG);
  const schemas = ["Changelog", "ClassifyResult", "Upgrade"].map((type) => generator.createSchema(type));
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "changelens results",
    description:
      "The result of parse. Those of classify and upgrade are #/definitions/ClassifyResult and #/definitions/Upgrade.",
    allOf: [{ $ref: "#/definitions/Changelog" }],
    definitions: Object.fromEntries(schemas.flatMap(({ definitions = {} }) => Object.entries(definitions))),
  };
}
