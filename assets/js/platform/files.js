// Files for the player to keep.

// Some browsers read the address only once the player has said where to save.
const KEEP_ADDRESS_MS = 120_000;

/**
 * @param {string} name
 * @param {Blob} contents
 */
export function saveFile(name, contents) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_ADDRESS_MS);
}

/**
 * The page as it was built, not as it now stands with a game on it.
 * @throws {Error} if neither the worker nor the server has it
 */
export async function fetchOwnPage() {
  const response = await fetch(location.pathname);
  const page = await response.blob();
  // A school's network may answer with a sign-in page of its own.
  if (!response.ok || !(await page.text()).includes('id="pictures"')) {
    throw new Error("The server did not send the game.");
  }
  return page;
}
