import { render } from "preact";

import { startReader } from "./reader.js";
import { App } from "./ui/app.js";

startReader();
render(<App />, document.getElementById("app")!);
