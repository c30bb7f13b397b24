// A room, for a student.
import { Ballot } from "../classroom/ballot.js";
import { enter } from "../classroom/door.js";
import { Following } from "../classroom/following.js";
import { Seat } from "../classroom/seat.js";
import { Student } from "../classroom/student.js";
import { html } from "../html.js";
import { readBoot } from "../site/api.js";
import { recall, remember } from "../site/memory.js";

// `randomUUID` is missing over plain HTTP, as on a classroom's network.
const student = recall("student") ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
remember("student", student);

const seat = new Seat({ code: readBoot().code, student });
const ballot = new Ballot(seat);
let name = "";
seat.welcomed = (reply) => {
  name = reply.name;
  ballot.resume(reply.room.question, reply.vote);
};
enter(
  seat,
  (room) =>
    html`<${Student} following=${new Following(seat, room)} ballot=${ballot} name=${name} />`,
);
