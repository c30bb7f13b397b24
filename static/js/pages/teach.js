// A room, for its teacher.
import { lead } from "../features/classroom/leader-page.js";
import { Teacher } from "../features/classroom/teacher.js";
import { LEADERS_FEATURES } from "../features/player-features.js";

lead("teacher", Teacher, LEADERS_FEATURES);
