// For other sites: fits each <iframe data-almanac> to the height of its calculator.
(() => {
  const frames = () => document.querySelectorAll("iframe[data-almanac], iframe[src*='/embed/']");
  addEventListener("message", ({ source, origin, data }) => {
    const height = data?.almanacHeight;
    if (!(height > 0 && height < 10000)) return;
    for (const frame of frames()) {
      if (frame.contentWindow === source && new URL(frame.src).origin === origin) {
        frame.style.height = `${height}px`;
      }
    }
  });
  // A frame may have loaded before this script did.
  for (const frame of frames()) frame.contentWindow?.postMessage("almanac-height", "*");
})();
