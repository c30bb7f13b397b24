// Every page runs this before it is first painted.
import { preparePage } from "../lib/page.js";

preparePage();
