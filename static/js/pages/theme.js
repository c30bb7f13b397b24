// Every page runs this before it is first painted.
import { restoreTheme } from "../site/theme.js";

restoreTheme();
