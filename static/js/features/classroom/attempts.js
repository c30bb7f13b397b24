// What a class makes of an exercise: how many have it, and how the others go wrong.
/** @import { Leader } from "./leader.js" */
/** @import { Group, Attempts } from "./wire.js" */
import { html } from "../../lib/widgets/html.js";
import { Menu } from "../../lib/widgets/menu.js";

/** @typedef {{leader: Leader, attempts: Attempts}} Props */

/** @param {Group} group */
const failing = ({ way, inputs }) => (inputs ? `${way}, with ${inputs}` : way);

/** @param {Props} props */
const Counts = ({ attempts: { tried, solved } }) =>
  html`<p class="turnout" role="status"><span><b>${tried}</b> tried, <b>${solved}</b> solved</span></p>`;

/** @param {Props} props */
function Return({ leader, attempts }) {
  const { lesson, figure } = leader.room.slide ?? {};
  const back = () => leader.act("lead", { slide: { lesson, number: attempts.beat } });
  return (
    !figure &&
    html`<button type="button" class="button" onClick=${back}>Back to the exercise</button>`
  );
}

/** For the teacher's own view, which may show the code. @param {Props} props */
export function AttemptList({ leader, attempts }) {
  return html`<section class="attempts" aria-label="Answers to the exercise">
    <div class="row"><${Counts} attempts=${attempts} /><${Return} leader=${leader} attempts=${attempts} /></div>
    <ol aria-label="Wrong answers, commonest first">
      ${attempts.groups.map(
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
export function AttemptMenu({ leader, attempts }) {
  const items = attempts.groups.map((group) => ({
    text: `${group.students} × ${failing(group)}`,
    act: () => leader.act("lead", { link: group.link }),
  }));
  return html`<div class="screen-foot screen-attempts">
    <${Counts} attempts=${attempts} />
    ${items.length > 0 && html`<${Menu} items=${items}>Wrong answers<//>`}
    <${Return} leader=${leader} attempts=${attempts} />
  </div>`;
}
