const changelens = require("changelens");

import("./use.mjs").then(({ use }) => console.log(use(changelens)));
