import { render } from "preact";

import { startReader } from "./reader.js";
import { startTab } from "./tab/store.js";
import { App } from "./ui/app.js";
import { keepFocus } from "./ui/focus.js";

const root = document.getElementById("app")!;
startReader();
startTab();
render(<App />, root);
keepFocus(root);
