// Each module wires up its own part of the page, and redraws it from the server's messages.

import { translate } from "./dom.js";
import { connect } from "./server.js";
import "./collections.js";
import "./dialogue.js";
import "./keys.js";
import "./results.js";
import "./welcome.js";

translate();
connect();
