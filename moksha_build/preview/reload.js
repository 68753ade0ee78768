// Reloads the preview when its sources change. A copy saved to disk does nothing.

if (location.protocol === "http:") {
  const shown = document.currentScript?.dataset.version;
  const ask = async () => {
    const latest = await fetch("/.version").then((reply) => reply.text(), () => shown);
    if (latest === shown) setTimeout(ask, 400);
    else location.reload();
  };
  setTimeout(ask, 400);
}
