"use strict";

// offerLicences makes the page's link open its licences. Call it before the browser program
// starts, whose listeners must come second to be kept from the reader's keys and clicks.
function offerLicences() {
  const link = document.getElementById("licences-link");
  const sheet = document.getElementById("licences");
  link.addEventListener("click", () => sheet.showModal());
  sheet.querySelector("button").addEventListener("click", () => sheet.close());
  sheet.addEventListener("close", () => document.querySelector("canvas")?.focus());
  for (const type of ["keydown", "pointerdown", "wheel"]) {
    addEventListener(type, e => (sheet.open || e.target === link) && e.stopImmediatePropagation(), true);
  }
}
