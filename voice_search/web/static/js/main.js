// Each module wires up its own part of the page, and redraws it from the server's messages.

import { translate } from "./dom.js";
import { connect } from "./server.js";
import "./address.js";
import "./chooser.js";
import "./dialogue.js";
import "./examples.js";
import "./keys.js";
import "./library.js";
import "./own.js";
import "./results.js";
import "./trail.js";
import "./welcome.js";

translate();
connect();
