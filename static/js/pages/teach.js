// A room, for its teacher.
import { lead } from "../classroom/lectern.js";
import { Teacher } from "../classroom/teacher.js";

lead("teacher", Teacher);
