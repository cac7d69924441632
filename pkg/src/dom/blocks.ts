/** Rendered blocks back to Markdown, with a record of which offsets came from which element. */

import type { Span } from "../types.js";
import { backticksAround, childrenOf, inlineMarkdown, isUnread, plainText } from "./inline.js";

/** A rendered element, and the offsets of the Markdown that was written for it. */
export interface Block extends Span {
  element: Element;
  parent: Block | undefined;
}

export interface ReaderOptions {
  /** Picks out the paragraphs that are the page's own words and no part of the notes. */
  isAside?: ((paragraph: Element) => boolean) | undefined;
}

const BLOCKS = new Set("H1 H2 H3 H4 H5 H6 P UL OL LI PRE BLOCKQUOTE TR HR SUMMARY DT DD".split(" "));
const ANY_BLOCK = [...BLOCKS].join();
const CONTAINERS = new Set("DIV SECTION ARTICLE MAIN HEADER FOOTER ASIDE FIGURE".split(" "));
/** What would make a line of prose a heading, an underline, a quotation, a link definition or a task. */
const BLOCK_MARKUP = /^(?=#+ |>|[-=]+$|\[[^\]]*\]: \S+$|\[[ xX]\] )/;

/** Anything may wrap blocks: a custom element, or a tag that the author never closed. */
const isWrapper = (element: Element) =>
  CONTAINERS.has(element.nodeName) ||
  (element.firstElementChild !== null && element.querySelector(ANY_BLOCK) !== null);

/** It yields after each block, so that a caller can pause in a long document. */
type Steps = Generator<void, void>;

export class DomReader {
  text = "";
  /** In document order, a parent before its children. */
  readonly blocks: Block[] = [];
  private open: Block | undefined;
  /** The blocks that start at the next text, each with its bullet or quote mark. */
  private starting: { block: Block; marker: string }[] = [];
  private indent = "";
  private blankLine = false;

  constructor(private readonly options: ReaderOptions = {}) {}

  /** Adds `nodes` to `text` and `blocks`, as the result is iterated. */
  *read(nodes: Iterable<Node>): Steps {
    let run: Node[] = [];
    for (const child of nodes) {
      if (child instanceof Element && (BLOCKS.has(child.nodeName) || isWrapper(child))) {
        this.prose(run);
        run = [];
        if (!isUnread(child)) yield* this.element(child);
      } else {
        run.push(child);
      }
    }
    this.prose(run);
  }

  private *element(element: Element): Steps {
    const name = element.nodeName;
    if ((name === "P" || name === "SUMMARY") && this.options.isAside?.(element)) return;
    const isTight =
      name === "LI" || name === "TR" || (isList(element) && this.open?.element.nodeName === "LI");
    if (name === "BLOCKQUOTE" || element.classList.contains("markdown-alert")) {
      yield* this.block(element, "> ", "> ", this.read(childrenOf(element)));
    } else if (!BLOCKS.has(name)) {
      this.blankLine ||= name !== "TBODY";
      yield* this.read(childrenOf(element));
    } else if (name === "LI") {
      const marker = element.parentElement?.nodeName === "OL" ? "1. " : "- ";
      yield* this.block(element, marker, " ".repeat(marker.length), this.read(childrenOf(element)), isTight);
    } else {
      yield* this.block(element, "", "", this.content(element), isTight);
    }
  }

  private *content(element: Element): Steps {
    const name = element.nodeName;
    if (/^H\d$/.test(name)) this.write([`${"#".repeat(Number(name[1]))} ${oneLine(element)}`]);
    else if (name === "PRE") this.write(fenced(plainText(element)));
    else if (name === "TR") this.write(row(element as HTMLTableRowElement));
    else if (name === "SUMMARY") this.write([`<details><summary>${oneLine(element)}</summary>`]);
    else if (element.classList.contains("markdown-alert-title")) this.write([`**${oneLine(element)}:**`]);
    else yield* this.read(childrenOf(element));
  }

  private *block(element: Element, marker: string, indent: string, content: Steps, isTight = false): Steps {
    const block: Block = { element, parent: this.open, start: -1, end: -1 };
    const outerIndent = this.indent;
    this.blankLine ||= !isTight;
    this.starting.push({ block, marker });
    this.open = block;
    this.indent += indent;
    yield* content;
    this.open = block.parent;
    this.indent = outerIndent;
    if (block.start < 0) this.starting.pop();
    else block.end = this.text.length;
    this.blankLine = element.nodeName !== "LI" && element.nodeName !== "TR" && !isTight;
    yield;
  }

  private prose(nodes: Node[]): void {
    const lines = inlineMarkdown(nodes).split("\n");
    this.write(lines.map((line) => line.trim().replace(BLOCK_MARKUP, "\\")).filter((line) => line !== ""));
  }

  private write(lines: string[]): void {
    if (lines.length === 0) return;
    const markers = this.starting.reduce((width, { marker }) => width + marker.length, 0);
    const indent = this.indent.slice(0, this.indent.length - markers);
    if (this.text) this.text += this.blankLine ? `\n${indent.trimEnd()}\n` : "\n";
    this.text += indent;
    for (const { block, marker } of this.starting) {
      block.start = this.text.length;
      this.blocks.push(block);
      this.text += marker;
    }
    this.text += lines.join(`\n${this.indent}`);
    this.starting = [];
    this.blankLine = false;
  }
}

const isList = (element: Element) => element.nodeName === "UL" || element.nodeName === "OL";
const oneLine = (element: Element) => inlineMarkdown(childrenOf(element)).replace(/\s+/g, " ").trim();

function fenced(code: string): string[] {
  const fence = backticksAround(code, 3);
  return [fence, ...code.trimEnd().split("\n"), fence];
}

function row(element: HTMLTableRowElement): string[] {
  const cells = [...element.cells].map((cell) => oneLine(cell).replaceAll("|", "\\|"));
  const line = `| ${cells.join(" | ")} |`;
  return element.closest("table")?.rows[0] === element ? [line, `|${" --- |".repeat(cells.length)}`] : [line];
}
