// Which game each project at this address had on its table: the player's own, and one from a link.

/** @import { Format } from "./store.js" */
import { asRecord, asString } from "./values.js";

/** @typedef {"game" | "linked"} Slot */
/** @typedef {Record<string, Partial<Record<Slot, string>> | undefined>} Tables */

/** @type {Format<Tables>} */
export const TABLES = {
  name: "tables",
  version: 2,
  read({ projects }) {
    Object.values(asRecord(projects)).flatMap((slots) => Object.values(asRecord(slots))).forEach(
      asString,
    );
    return /** @type {Tables} */ (projects);
  },
  write: (projects) => ({ projects }),
};
