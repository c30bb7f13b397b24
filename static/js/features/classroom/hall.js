// What a class makes of an exercise: how many have it, and how the others go wrong.
/** @import { Leader } from "./leader.js" */
/** @import { Group, Hall } from "./wire.js" */
import { html } from "../../lib/widgets/html.js";
import { Menu } from "../../lib/widgets/menu.js";

/** @typedef {{leader: Leader, hall: Hall}} Props */

/** @param {Group} group */
const failing = ({ way, inputs }) => (inputs ? `${way}, with ${inputs}` : way);

/** @param {Props} props */
const Counts = ({ hall: { tried, solved } }) =>
  html`<p class="turnout" role="status"><span><b>${tried}</b> tried, <b>${solved}</b> solved</span></p>`;

/** @param {Props} props */
function Return({ leader, hall }) {
  const { lesson, figure } = leader.room.slide ?? {};
  const back = () => leader.act("lead", { slide: { lesson, number: hall.beat } });
  return (
    !figure &&
    html`<button type="button" class="button" onClick=${back}>Back to the exercise</button>`
  );
}

/** For the teacher's own view, which may show the code. @param {Props} props */
export function HallAnswers({ leader, hall }) {
  return html`<section class="hall" aria-label="Answers to the exercise">
    <div class="row"><${Counts} hall=${hall} /><${Return} leader=${leader} hall=${hall} /></div>
    <ol aria-label="Wrong answers, commonest first">
      ${hall.groups.map(
        (group) => html`<li key=${group.id}>
          <span class="tag tint-berry">✗ ${group.students}</span>
          <span><b>${group.way}</b><small>${group.inputs}</small></span>
          <button type="button" class="button" aria-label="Show: ${failing(group)}"
            onClick=${() => leader.act("lead", { link: group.link })}>Show</button>
          <pre tabindex="0">${group.text}</pre>
        </li>`,
      )}
    </ol>
  </section>`;
}

/** For the projector, which shows nobody's code until it is asked to. @param {Props} props */
export function HallMenu({ leader, hall }) {
  const items = hall.groups.map((group) => ({
    text: `${group.students} × ${failing(group)}`,
    act: () => leader.act("lead", { link: group.link }),
  }));
  return html`<div class="screen-foot screen-hall">
    <${Counts} hall=${hall} />
    ${items.length > 0 && html`<${Menu} items=${items}>Wrong answers<//>`}
    <${Return} leader=${leader} hall=${hall} />
  </div>`;
}
