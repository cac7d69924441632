/** Answers the pages' questions. It keeps no state, since the browser stops it whenever it is idle. */

import { messageOf, type Answer, type Question, type Services } from "../messages.js";
import { analyse, compare } from "./analyse.js";
import { summarise } from "./summarise.js";

const services: Services = { analyse, compare, summarise };

chrome.runtime.onMessage.addListener(
  ({ service, request }: Question, _sender, respond: (answer: Answer) => void) => {
    try {
      respond({ result: services[service](request as never) });
    } catch (error) {
      respond({ error: messageOf(error) });
    }
  },
);
