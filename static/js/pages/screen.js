// A room, on the projector.
import { lead } from "../classroom/lectern.js";
import { Screen } from "../classroom/screen.js";

lead("screen", Screen);
