// A room, on the projector.
import { lead } from "../features/classroom/leader-page.js";
import { Screen } from "../features/classroom/screen.js";
import { LEADERS_FEATURES } from "../features/player-features.js";

lead("screen", Screen, LEADERS_FEATURES);
