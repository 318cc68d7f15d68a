"use strict";

// load starts the browser program once size bytes of gzipped wasm have come: from url, or
// else through part(). It compiles them as they arrive. In a frame, the game leaves the
// keyboard to the outer page until it is clicked, unless takeFocus is set.
function load(size, url, takeFocus) {
  const body = document.body;
  const progress = document.getElementById("progress");
  const parsed = new Promise(resolve => addEventListener("DOMContentLoaded", resolve));
  const nextFrame = () => new Promise(requestAnimationFrame);
  let received = 0;
  let sink; // of the gzipped bytes, until there has been a failure

  function fail(message) {
    sink = null;
    if (body.dataset.state !== "failed") {
      body.dataset.state = "failed";
      document.getElementById("message").textContent = message;
    }
  }

  function receive(bytes) {
    sink?.enqueue(bytes);
    received += bytes.length;
    const percent = Math.round(100 * received / size);
    progress.setAttribute("aria-valuenow", percent);
    progress.firstChild.style.transform = `translateX(${percent - 100}%)`;
  }

  function decode(base64) {
    if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
    const text = atob(base64), bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return bytes;
  }

  async function download() {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    await response.body.pipeTo(new WritableStream({write: receive}));
  }

  async function finish() {
    await (url ? download() : parsed);
    if (received < size) fail("Only part of this game has arrived. Reload the page, or download it again.");
    sink?.close();
  }

  // captureErrors returns a function that gives the start of what the program wrote to standard error.
  function captureErrors() {
    const write = fs.writeSync, decoder = new TextDecoder();
    let text = "";
    fs.writeSync = (fd, bytes) => {
      if (fd === 2 && text.length < 400) text += decoder.decode(bytes);
      return write(fd, bytes);
    };
    return () => text.split("\n\n")[0].trim();
  }

  async function run() {
    const go = new Go();
    const gzipped = new ReadableStream({start(controller) { sink = controller; }});
    const wasm = new Response(gzipped.pipeThrough(new DecompressionStream("gzip")), {headers: {"Content-Type": "application/wasm"}});
    const [{instance}] = await Promise.all([WebAssembly.instantiateStreaming(wasm, go.importObject), finish(), parsed]);
    shim();
    const errors = captureErrors();
    // Asking for WebGL is slow, so the page does it only to explain a failure.
    go.exit = () => fail(document.createElement("canvas").getContext("webgl2") ? `The game has stopped: ${errors()}` :
      "This game needs WebGL 2, which this browser lacks or has turned off.\nTurn on graphics acceleration in its settings, or try another browser.");
    addEventListener("error", e => e.error instanceof WebAssembly.RuntimeError && go.exit());
    const running = go.run(instance);
    await nextFrame();
    if (body.dataset.state === "loading") {
      const canvas = document.querySelector("canvas");
      canvas.setAttribute("role", "application");
      canvas.setAttribute("aria-label", document.title);
      if (takeFocus || self === top || document.hasFocus()) canvas.focus();
      body.dataset.state = "playing";
    }
    return running;
  }

  offerLicences();
  if (typeof WebAssembly !== "object") {
    fail("This game needs WebAssembly, which this browser lacks or has turned off.");
  } else if (typeof DecompressionStream !== "function") {
    fail("This browser is too old for this game. Please update it.");
  } else {
    run().catch(error => fail(`The game could not be loaded: ${error.message}`));
  }
  return {
    part(base64) {
      document.currentScript.remove(); // which frees its text
      if (sink) receive(decode(base64));
    },
  };
}
