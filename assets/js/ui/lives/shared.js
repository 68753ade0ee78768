// Opening a link to somebody's life. It is only read: nothing of it is saved.

/** @import { Page } from "../page.js" */
import { LIFE_PARAMETER, readLifeLink } from "../../app/stored/life-link.js";
import { byId } from "../shared/dom.js";
import { viewLife } from "./viewer.js";

/**
 * @param {Page} page
 * @param {(names: string[]) => void} dropFromQuery
 */
export function openSharedLife(page, dropFromQuery) {
  const written = new URLSearchParams(location.search).get(LIFE_PARAMETER);
  if (written === null) return;
  const life = readLifeLink(page.catalogue, written);
  if (typeof life === "string") return page.notify({ key: `lives.${life}` });
  viewLife(page, life, true);
  byId("life").addEventListener("close", () => {
    dropFromQuery([LIFE_PARAMETER]);
    // The link's language was the sender's.
    page.preferences.restore("lang");
  }, { once: true });
}
