"use strict";

// The pages work without this script. It adds what only the browser knows.
(() => {
  const root = new URL(document.currentScript.dataset.root, location);

  // A proxy may give the front page for /jam too, from where its links would lead out of /jam/.
  if (document.currentScript.dataset.root === "./" && !location.pathname.endsWith("/")) {
    location.replace(location.pathname + "/" + location.search + location.hash);
  }

  addEventListener("DOMContentLoaded", () => {
    const address = root.origin + root.pathname.slice(0, -1);
    for (const word of document.querySelectorAll("code .server")) {
      word.textContent = /^[\w./:%-]+$/.test(address) ? address : `'${address.replaceAll("'", "%27")}'`;
    }
    describe(history.state);
  });

  // Back may bring the page back as it was left, with the keyboard on a link and not in the game.
  addEventListener("pageshow", () => {
    const game = document.querySelector(".playing iframe");
    game?.focus();
    game?.contentDocument.querySelector("canvas")?.focus();
  });

  // The game reports the level and day on screen, and each score that it has sent.
  // The history keeps them for Back and a reload.
  addEventListener("message", ({source, origin, data}) => {
    if (source !== frames[0] || origin !== location.origin) return;
    const before = history.state;
    const movedOn = "level" in data && before && "level" in before && (data.level !== before.level || data.daily !== before.daily);
    history.replaceState(movedOn ? data : {...before, ...data}, "");
    describe(history.state);
    if (data.level) [window, source].forEach(w => follow(w, data.level));
  });

  // follow keeps the address of a level that of the one on screen. Back restores a frame's own address.
  function follow({location, history}, level) {
    const url = new URL(location), asked = url.searchParams;
    if ((asked.get("level") || asked.get("daily")) && Number(asked.get("level") || 1) !== level) {
      asked.set("level", level);
      history.replaceState(history.state, "", url);
    }
  }

  // describe makes the bar over a game name it, and lead to its table.
  function describe(game) {
    const link = document.getElementById("to-scores");
    if (!link || !game) return;
    const url = new URL(link.href);
    if (game.level) {
      url.searchParams.set("level", game.level);
      document.getElementById("level").textContent = `Level ${game.level}`;
    }
    if (game.daily) {
      const [, day, month, year] = new Date(game.daily).toUTCString().split(" ");
      url.searchParams.set("daily", game.daily);
      document.getElementById("daily").textContent = `Daily of ${Number(day)} ${month} ${year}`;
    }
    game.entry ? url.searchParams.set("entry", game.entry) : url.searchParams.delete("entry");
    url.hash = game.entry ? "" : "scores";
    link.href = url;
  }
})();
