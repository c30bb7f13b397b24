// A room, for a student.
import { Ballot } from "../features/classroom/ballot.js";
import { Following } from "../features/classroom/following.js";
import { showWhenJoined } from "../features/classroom/joining.js";
import { Membership } from "../features/classroom/membership.js";
import { Student } from "../features/classroom/student.js";
import { readBoot } from "../lib/api.js";
import { recall, remember } from "../lib/storage.js";
import { html } from "../lib/widgets/html.js";

// `randomUUID` is missing over plain HTTP, as on a classroom's network.
const student = recall("student") ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
remember("student", student);

const membership = new Membership({ code: readBoot().code, student });
const ballot = new Ballot(membership);
let name = "";
membership.onJoined = (reply) => {
  name = reply.name;
  ballot.resume(reply.room.question, reply.votes);
};
showWhenJoined(
  membership,
  (room) =>
    html`<${Student} following=${new Following(membership, room)} ballot=${ballot} name=${name} />`,
);
