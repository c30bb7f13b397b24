// What a leader's page arrives with.
/** @import { Entry } from "../../player/header.js" */

/** @typedef {{url: string, qr: string, site: string, reach: "local" | "private" | "public"}} Invitation */
/** @typedef {{code: string, invitation: Invitation, exhibits: Entry[], days: number}} Boot */

export {};
