// Every page runs this before it is first painted.
import { keepFocus } from "../site/focus.js";
import { restoreTheme } from "../site/theme.js";

restoreTheme();
keepFocus();
