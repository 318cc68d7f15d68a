"use strict";

// shim changes what the browser program's libraries see of the browser, where they would fail or annoy.
function shim() {
  // Ebiten focuses the canvas at each press. In a frame that is partly out of view that
  // would scroll the outer page, and the press would end as a swipe.
  HTMLCanvasElement.prototype.focus = function () {
    HTMLElement.prototype.focus.call(this, {preventScroll: true});
  };

  // Ebiten asks for gamepads at each tick. Plain HTTP may lack them, and a host may forbid them.
  const getGamepads = navigator.getGamepads;
  navigator.getGamepads = () => {
    try {
      return getGamepads.call(navigator);
    } catch {
      return [];
    }
  };

  // The rest is for a program that sounds through oto, as those of the first release do.

  // On plain HTTP oto has no worklet, and asks for a processor of a size that browsers
  // refuse. A node that does nothing lets such a program play, in silence.
  if (self.AudioContext && !self.AudioWorklet) {
    AudioContext.prototype.createScriptProcessor = function () { return this.createGain(); };
  }

  // Chromium will not load oto's worklet from a blob in a page that has no origin, such
  // as a file on disk. It does load the same script from a data URL.
  if (self.AudioWorklet && (origin === "null" || location.protocol === "file:")) {
    const addModule = AudioWorklet.prototype.addModule;
    AudioWorklet.prototype.addModule = async function (blobURL) {
      const script = await (await fetch(blobURL)).text();
      return addModule.call(this, `data:text/javascript,${encodeURIComponent(script)}`);
    };
  }
}
