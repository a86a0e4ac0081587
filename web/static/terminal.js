// One terminal and its socket. internal/workstation/agent/protocol.go describes the messages.

import { find } from "./dom.js";
import "./xterm-styles.js";

const SHELL_ENDED = 4000;
const TAKEN_OVER = 4001;
const NO_SHELL = 4002;
const MAX_COLS = 500;
const MAX_ROWS = 200;
const INPUT_CHUNK = 16 * 1024;

/**
 * @param {HTMLElement} host
 * @param {import("@xterm/xterm").ITerminalOptions} [options]
 */
export function newTerminal(host, options) {
  const style = getComputedStyle(host);
  const terminal = new Terminal({
    fontFamily: style.getPropertyValue("--mono"),
    fontSize: 13,
    lineHeight: 1.0,
    scrollback: 5000,
    minimumContrastRatio: 4.5,
    theme: { background: style.getPropertyValue("--console"), foreground: "#e4e9ef", green: "#63d297", blue: "#6cc4ee", brightGreen: "#63d297", brightBlue: "#6cc4ee" },
    ...options,
  });
  terminal.open(host);
  return terminal;
}

/** @param {string} path */
export function socketTo(path) {
  const url = new URL(path, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  return Object.assign(new WebSocket(url), { binaryType: "arraybuffer" });
}

export class Shell {
  /** @type {WebSocket | null} */
  #socket = null;
  /** Input is sent only once this socket's first redraw is done, so that nothing older can answer into it. */
  #live = false;
  #retryMs = 100;
  #fit = new FitAddon.FitAddon();
  #id;
  #changed;
  #observer;
  #disposed = false;
  /**
   * What the learner should know of the connection. An offer labels a button that calls reconnect.
   * @type {{words: string, offer?: string} | null}
   */
  notice = null;

  /**
   * @param {number} id
   * @param {HTMLElement} host
   * @param {(ended: boolean) => void} changed is called when the notice has
   */
  constructor(id, host, changed) {
    this.#id = id;
    this.#changed = changed;
    this.terminal = newTerminal(host);
    this.terminal.loadAddon(this.#fit);
    this.terminal.attachCustomKeyEventHandler((event) => this.#takesKey(event));
    this.terminal.onData((text) => this.#type(new TextEncoder().encode(text)));
    this.terminal.onBinary((bytes) => this.#type(Uint8Array.from(bytes, (c) => c.charCodeAt(0))));
    this.terminal.onResize(() => this.#sendSize());

    // Zooming changes the size of a cell, which shows in the screen's size and not always in the host's.
    this.#observer = new ResizeObserver(() => requestAnimationFrame(() => this.#refit(host)));
    this.#observer.observe(host);
    this.#observer.observe(find(".xterm-screen", host));
    this.#refit(host);
    this.#connect();
  }

  dispose() {
    this.#disposed = true;
    this.#observer.disconnect();
    this.#socket?.close();
    this.terminal.dispose();
  }

  reconnect() {
    this.#tell(null);
    this.#connect();
    this.terminal.focus();
  }

  /**
   * Types a command in place of any that is half typed, and enters it.
   * @param {string} code
   * @returns {string} why not, or ""
   */
  run(code) {
    if (!this.#live) return "The terminal is not connected";
    if (this.terminal.buffer.active.type !== "normal") return "A full-screen program has the terminal. Leave it, or open another tab";
    // Ctrl+E and Ctrl+U. Ctrl+Y brings the line back.
    this.terminal.input("\x05\x15");
    // What runs is what the page shows, so nothing that is invisible there may act as a key.
    this.terminal.paste(code.replace(/[^\P{Cc}\n\t]/gu, ""));
    this.terminal.input("\r");
    this.terminal.focus();
    return "";
  }

  /** @param {HTMLElement} host */
  #refit(host) {
    if (this.#disposed) return;
    // A cell's width is rounded by the row, so it depends a little on the number of columns.
    // The second pass settles that now, and not in a later frame with another resize.
    for (let pass = 0; pass < 2; pass++) {
      const size = this.#fit.proposeDimensions();
      // A hidden terminal keeps its size, and is measured again when it shows.
      if (host.clientWidth > 0 && size && size.cols > 0 && size.rows > 0) {
        this.terminal.resize(Math.min(size.cols, MAX_COLS), Math.min(size.rows, MAX_ROWS));
      }
    }
  }

  #connect() {
    if (this.#disposed) return;
    const socket = socketTo(`/terminals/${this.#id}?cols=${this.terminal.cols}&rows=${this.terminal.rows}`);
    this.#socket = socket;
    socket.onopen = () => this.#sendSize();
    socket.onmessage = (/** @type {MessageEvent<ArrayBuffer>} */ event) => {
      this.terminal.write(new Uint8Array(event.data), () => {
        if (socket.readyState !== WebSocket.OPEN) return;
        socket.send(JSON.stringify({ drawn: event.data.byteLength }));
        this.#live = true;
        this.#retryMs = 100;
        if (this.notice) this.#tell(null);
      });
    };
    socket.onclose = (event) => {
      this.#live = false;
      if (this.#disposed) return;
      if (event.code === SHELL_ENDED) this.#tell({ words: "The shell has ended.", offer: "Start a new one" }, true);
      else if (event.code === TAKEN_OVER) this.#tell({ words: "This terminal is open in another tab.", offer: "Use it here" });
      else if (event.code === NO_SHELL) {
        this.#tell({ words: `The shell could not start: ${event.reason}.`, offer: "Try again" });
        setTimeout(() => this.#socket === socket && this.#connect(), 5000);
      } else {
        this.#tell({ words: "The terminal is reconnecting. What you type meanwhile is not sent." });
        setTimeout(() => this.#connect(), this.#retryMs);
        this.#retryMs = Math.min(this.#retryMs * 2, 2000);
      }
    };
  }

  /** @param {Shell["notice"]} notice */
  #tell(notice, ended = false) {
    this.notice = notice;
    this.#changed(ended);
  }

  #sendSize() {
    if (this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send(JSON.stringify({ resize: { cols: this.terminal.cols, rows: this.terminal.rows } }));
    }
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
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
