// The studio's own script, which runs only when `#make` or a game's link is opened.

import { core, page } from "./first.js";
import { arriving } from "./platform/guest.js";
import { openGuest } from "./ui/studio/guest.js";
import { mountStudio } from "./ui/studio/studio.js";

const kit = JSON.parse(document.getElementById("studio-kit")?.textContent ?? "");
Object.assign(core.strings, kit.strings);
if (arriving) openGuest({ page, core, kit }, arriving);
else mountStudio({ page, core, kit });
