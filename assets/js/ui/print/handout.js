// Chosen cards as handouts, a page each: the story, its verse word by word, citations and question.

/** @import { Job } from "./job.js" */
import { cardOf } from "../../app/book.js";
import { inFull } from "../../text/citations.js";
import { squareName } from "../../text/narration.js";
import { h, prose } from "../shared/dom.js";
import { verse } from "../shared/verse.js";
import { framedPicture } from "./booklet.js";
import { sheetOf } from "./guide.js";

/**
 * @param {Job} job
 * @param {string[]} ids
 */
export function handouts(job, ids) {
  const { words, book, table } = job;
  return ids.map((id) => {
    const { lead, moment, mirror, quote, sources, question } = cardOf(book, table.board, id);
    return sheetOf(
      job,
      squareName(words, table, id),
      h(
        "div",
        { class: "print-handout", "data-handout": id },
        framedPicture(job, id),
        prose(words, lead),
        prose(words, moment),
        prose(words, mirror, "print-mirror"),
        quote && verse(words, quote, prose(words, quote.gloss)),
        h(
          "p",
          { class: "print-cited" },
          sources.map((source) => inFull(words, book, source)).join("; "),
        ),
        question &&
          h(
            "div",
            { class: "print-question" },
            h("strong", {}, words.t("card.question")),
            prose(words, question),
          ),
        sources.length > 0 && h("small", {}, words.t("print.retold")),
      ),
    );
  });
}
