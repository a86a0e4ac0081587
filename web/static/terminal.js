// The terminal and its socket. internal/workstation/agent/protocol.go describes the messages.

import { find } from "./dom.js";

const SHELL_ENDED = 4000;
const TAKEN_OVER = 4001;
const NO_SHELL = 4002;
const MAX_COLS = 500;
const MAX_ROWS = 200;
const INPUT_CHUNK = 16 * 1024;

export class Shell {
  /** @type {WebSocket | null} */
  #socket = null;
  /** Input is sent only once this socket's first redraw is done, so that nothing older can answer into it. */
  #live = false;
  #retryMs = 100;
  #fit = new FitAddon.FitAddon();
  #notice;

  /**
   * @param {HTMLElement} host
   * @param {HTMLElement} notice holds a span for words and a button
   */
  constructor(host, notice) {
    this.#notice = notice;
    const style = getComputedStyle(host);
    this.terminal = new Terminal({
      fontFamily: style.getPropertyValue("--mono"),
      fontSize: 13,
      lineHeight: 1.15,
      scrollback: 5000,
      minimumContrastRatio: 4.5,
      theme: { background: style.getPropertyValue("--console"), foreground: "#e4e7ef" },
    });
    this.terminal.loadAddon(this.#fit);
    this.terminal.open(host);
    this.terminal.attachCustomKeyEventHandler((event) => this.#takesKey(event));
    this.terminal.onData((text) => this.#type(new TextEncoder().encode(text)));
    this.terminal.onBinary((bytes) => this.#type(Uint8Array.from(bytes, (c) => c.charCodeAt(0))));
    this.terminal.onResize(() => this.#sendSize());

    // Zooming changes the size of a cell, which shows in the screen's size and not always in the host's.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => this.#refit(host)));
    observer.observe(host);
    observer.observe(find(".xterm-screen", host));
    this.#refit(host);
    this.#connect();
  }

  /** @param {HTMLElement} host */
  #refit(host) {
    const size = this.#fit.proposeDimensions();
    // A hidden terminal keeps its size, and is measured again when it shows.
    if (host.clientWidth > 0 && size && size.cols > 0 && size.rows > 0) {
      this.terminal.resize(Math.min(size.cols, MAX_COLS), Math.min(size.rows, MAX_ROWS));
    }
  }

  #connect() {
    const url = new URL(`/terminal?cols=${this.terminal.cols}&rows=${this.terminal.rows}`, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = new WebSocket(url);
    socket.binaryType = "arraybuffer";
    this.#socket = socket;
    socket.onopen = () => this.#sendSize();
    socket.onmessage = (/** @type {MessageEvent<ArrayBuffer>} */ event) => {
      this.terminal.write(new Uint8Array(event.data), () => {
        if (socket.readyState !== WebSocket.OPEN) return;
        socket.send(JSON.stringify({ drawn: event.data.byteLength }));
        this.#live = true;
        this.#retryMs = 100;
        this.#notice.hidden = true;
      });
    };
    socket.onclose = (event) => {
      this.#live = false;
      if (event.code === SHELL_ENDED) this.#tell("The shell has ended.", "Start a new one");
      else if (event.code === TAKEN_OVER) this.#tell("This terminal is open in another tab.", "Use it here");
      else if (event.code === NO_SHELL) this.#tell(`The shell could not start: ${event.reason}.`, "Try again");
      else {
        this.#tell("The terminal is reconnecting. What you type meanwhile is not sent.");
        setTimeout(() => this.#connect(), this.#retryMs);
        this.#retryMs = Math.min(this.#retryMs * 2, 2000);
      }
    };
  }

  /**
   * @param {string} words
   * @param {string} [offer] labels a button that connects again
   */
  #tell(words, offer) {
    const button = find("button", this.#notice);
    find("span", this.#notice).textContent = words;
    button.textContent = offer ?? "";
    button.hidden = !offer;
    button.onclick = () => {
      this.#notice.hidden = true;
      this.#connect();
      this.terminal.focus();
    };
    this.#notice.hidden = false;
  }

  #sendSize() {
    if (this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send(JSON.stringify({ resize: { cols: this.terminal.cols, rows: this.terminal.rows } }));
    }
  }

  /** @param {Uint8Array} bytes */
  #type(bytes) {
    for (let at = 0; this.#live && at < bytes.length; at += INPUT_CHUNK) {
      this.#socket?.send(bytes.subarray(at, at + INPUT_CHUNK));
    }
  }

  /**
   * Says whether the terminal gets a key. Otherwise the browser does what it does with it.
   * @param {KeyboardEvent} event
   */
  #takesKey(event) {
    if (event.type !== "keydown" || !event.ctrlKey || event.altKey || event.metaKey) return true;
    const key = event.key.toLowerCase();
    if (key === "c" && this.terminal.hasSelection()) {
      event.preventDefault();
      // Unlike navigator.clipboard, this also works over plain HTTP to another machine.
      document.execCommand("copy");
      // So that the next Ctrl+C interrupts.
      this.terminal.clearSelection();
      return false;
    }
    // A full-screen program keeps plain Ctrl+V: it is vim's block selection.
    return !(key === "v" && (event.shiftKey || this.terminal.buffer.active.type === "normal"));
  }
}
