// Edit, on an exhibit whose listing is not yet a program: it opens the listing as one's own.
/** @import { FeatureProps } from "../../player/actions.js" */

import { useEffect } from "preact/hooks";
import { amend } from "../../lib/links.js";
import { commandsOf } from "../../player/core/commands.js";
import { draftOf } from "./draft.js";

/** @param {FeatureProps} props */
export function Starter({ controller, close }) {
  useEffect(() => {
    const { starter } = controller.state.run;
    close();
    if (!starter) return;
    const opening = commandsOf(controller).visit(amend(starter, { edit: "1" }));
    opening.then((opened) => opened && draftOf(controller).reopenLast());
  }, [controller]);
  return null;
}
