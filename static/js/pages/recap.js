// A class that is over, at the students' link. If the teacher resumes it, this page goes back in.
import { ask, Refused, readBoot } from "../lib/api.js";

/** In ms. A whole hall asks, so each phone asks less often as a resumption grows less likely. */
const [SOONEST, LATEST] = [2000, 30_000];

async function look() {
  try {
    if (!document.hidden && !(await ask(`/api/rooms/${readBoot().code}`)).over) location.reload();
  } catch (error) {
    // A class that was deleted stays so, and to go on asking would count as guessing codes.
    if (error instanceof Refused && error.input === "code") return;
  }
  lookLater();
}

function lookLater() {
  const wait = Math.min(LATEST, SOONEST + performance.now() / 10);
  setTimeout(look, wait * (0.5 + Math.random()));
}

lookLater();
