import { appendFileSync } from "node:fs";

import { plain } from "../../present/markdown-text.js";
import { MAX_COMMENT_LENGTH } from "../../present/markdown.js";
import { openApi } from "../action/github.js";
import { keepComment, markerFor } from "../action/comment.js";
import { fetchBase, readEvent, type Event } from "../action/event.js";
import { depsOptions, input, isOn } from "../action/inputs.js";
import { readRequest } from "../arguments.js";
import { defineCommand, type Outcome } from "../command.js";
import { repositoryPath } from "../finding.js";
import { annotation } from "../formats/github.js";
import { reportMarkdown, reportText } from "../formats/report.js";
import { causeOf, failureOf, STATUS } from "../status.js";
import { depsCommand } from "./deps.js";

/** GitHub takes a summary of 1 MiB, and a character may need three bytes. */
const MAX_SUMMARY_LENGTH = 340_000;

export const actionCommand = defineCommand({
  name: "action",
  operands: "",
  about: "What the GitHub Action runs",
  details:
    "It runs deps with the inputs of action.yml, writes the job summary and annotations, and keeps one comment on the pull request up to date.",
  options: {},
  formats: ["text"],
  examples: [],

  async run() {
    const event = readEvent();
    const pull = isOn("comment") ? event.pull_request?.number : undefined;
    const outcome = await reviewEvent(event);
    const { status, report, remarks } = outcome;
    append("GITHUB_STEP_SUMMARY", markdownOf(outcome, MAX_SUMMARY_LENGTH));
    append("GITHUB_OUTPUT", `status=${status}\n`);
    const notices = pull === undefined ? [] : await comment(pull, outcome);
    return {
      output: [...(report ? reportText(report) : []), ...outcome.output, ...notices],
      status,
      remarks,
    };
  },
});

/** A failure is reported like any result, so that no earlier all-clear is left standing. */
async function reviewEvent(event: Event): Promise<Outcome> {
  try {
    const args = [...depsOptions(), `--base=${input("base") || (await fetchBase(event))}`, "--format=github"];
    return await depsCommand.run(readRequest(args, depsCommand));
  } catch (error) {
    const { status, message } = failureOf(error);
    return {
      output: [annotation({ level: "error", title: "changelens", message })],
      status,
      remarks: [message],
    };
  }
}

function markdownOf({ report, status, remarks }: Outcome, maxLength: number): string {
  const reason = plain(remarks.join(" "));
  if (report === undefined) return `**changelens could not review this update:** ${reason}\n`;
  const ending = status === STATUS.ok ? "" : `\n**The check fails:** ${reason}\n`;
  return reportMarkdown(report, maxLength - ending.length) + ending;
}

/** Returns an annotation if it could not. The summary has the report all the same. */
async function comment(pull: number, outcome: Outcome): Promise<string[]> {
  const marker = markerFor(repositoryPath("."));
  const text = markdownOf(outcome, MAX_COMMENT_LENGTH - marker.length);
  const isNews = outcome.status !== STATUS.ok || Boolean(outcome.report?.updates.length);
  try {
    await keepComment(openApi(), { pull, marker, text, isNews });
    return [];
  } catch (error) {
    const message = `${causeOf(error)}. The report is in the job summary. A comment needs the permission pull-requests: write, which forks do not get.`;
    return [annotation({ level: "note", title: "changelens could not comment", message })];
  }
}

function append(variable: string, text: string): void {
  const path = process.env[variable];
  if (path) appendFileSync(path, text);
}
