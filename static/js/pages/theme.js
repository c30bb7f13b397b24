// Every page runs this before it is first painted.
import { keepFocus } from "../lib/focus.js";
import { restoreTheme } from "../lib/theme.js";

restoreTheme();
keepFocus();
