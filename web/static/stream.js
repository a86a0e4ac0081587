/**
 * Follows the server's events until the function that it returns is called.
 * @param {string} url
 * @param {Record<string, (event: MessageEvent<string>) => void>} listeners
 * @param {() => void} refused is called if the page may no longer have them
 */
export function follow(url, listeners, refused) {
  /** @type {EventSource} */
  let source;
  let stopped = false;
  const open = () => {
    if (stopped) return;
    source = new EventSource(url);
    for (const [name, listener] of Object.entries(listeners)) source.addEventListener(name, listener);
    // A browser gives up at any answer but 200, and a proxy gives 502 while the server restarts.
    source.addEventListener("error", async () => {
      if (source.readyState !== EventSource.CLOSED) return;
      const response = await fetch(url).catch(() => null);
      void response?.body?.cancel();
      if (response?.status === 401 || response?.status === 404) refused();
      else setTimeout(open, 1000);
    });
  };
  open();
  return () => {
    stopped = true;
    source.close();
  };
}
