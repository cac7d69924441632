import { filter, toMarkdown } from "changelens";

import results from "./results.json";

const view = results.at(-1);
console.log(JSON.stringify(toMarkdown({ ...view, entries: filter(view.entries, { breaking: true }) })));
