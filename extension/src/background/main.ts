/** Answers the pages' questions. It keeps no state, since the browser stops it whenever it is idle. */

import { messageOf, type Question, type Reply } from "../messages.js";
import { review } from "./review.js";

chrome.runtime.onMessage.addListener((question: Question, _sender, respond: (reply: Reply) => void) => {
  try {
    respond({ review: review(question) });
  } catch (error) {
    respond({ error: messageOf(error) });
  }
});
