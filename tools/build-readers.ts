/** Asks the binary for the layout of its results, and writes the JavaScript that reads them. */

import { readString, Wire } from "../pkg/src/wire.js";

type Shape =
  | { type: "number" | "flag" | "hundredths" | "string" | "section" }
  | { type: "optional" | "list"; of: Shape }
  | { type: "choice"; names: string[] }
  | { type: "record"; name: string };

type Fields = [name: string, shape: Shape][];

function readShape(wire: Wire): Shape {
  const type = wire.string() as Shape["type"];
  if (type === "optional" || type === "list") return { type, of: readShape(wire) };
  if (type === "choice") return { type, names: wire.list(readString) };
  return type === "record" ? { type, name: wire.string() } : { type };
}

function readLayout(binary: Uint8Array<ArrayBuffer>): Map<string, Fields> {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(binary));
  const address = (exports["describe_layout"] as () => number)();
  const wire = new Wire(exports["memory"] as WebAssembly.Memory, address);
  wire.flag();
  const readFields = (): Fields => wire.list(() => [wire.string(), readShape(wire)]);
  return new Map(wire.list(() => [wire.string(), readFields()]));
}

const camelCase = (name: string): string =>
  name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());

/** A module with one `readName(wire)` for each record. Each builds one literal, which engines do fastest. */
export function readersModule(binary: Uint8Array<ArrayBuffer>): string {
  const records = readLayout(binary);
  const helpers = new Map<string, string>();
  const helper = (prefix: string, code: string): string => {
    if (!helpers.has(code)) helpers.set(code, `${prefix}${helpers.size}`);
    return helpers.get(code) as string;
  };

  // A literal is allocated at its size, where `push` reserves room for seventeen.
  const listReader = (item: string): string => `(wire) => {
    const length = wire.number();
    if (length === 0) return [];
    if (length === 1) return [${item}];
    if (length === 2) return [${item}, ${item}];
    const items = [];
    while (items.length < length) items.push(${item});
    return items;
  }`;

  const expression = (shape: Shape): string => {
    switch (shape.type) {
      case "optional":
        return `(wire.flag() ? ${expression(shape.of)} : null)`;
      case "list":
        return `${helper("readList", listReader(expression(shape.of)))}(wire)`;
      case "choice":
        return `${helper("NAMES", JSON.stringify(shape.names))}[wire.number()]`;
      case "record":
        return `read${shape.name}(wire)`;
      default:
        return `wire.${shape.type}()`;
    }
  };

  const properties = (record: string): string[] =>
    (records.get(record) ?? []).flatMap(([name, shape]) =>
      name === ".." && shape.type === "record"
        ? properties(shape.name)
        : [`${camelCase(name)}: ${expression(shape)}`],
    );

  const readers = [...records.keys()].map(
    (name) => `export function read${name}(wire) {\nreturn {\n${properties(name).join(",\n")}\n};\n}`,
  );
  return [...[...helpers].map(([code, name]) => `const ${name} = ${code};`), ...readers].join("\n");
}
