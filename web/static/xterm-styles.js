// xterm.js styles itself inline, which our Content-Security-Policy forbids, and it has no setting for that.
// So the style elements that a script makes get the page's nonce, and its style attributes go through the CSSOM.
// Markup, from wherever it comes, can do neither.

import { find } from "./dom.js";

const { nonce } = find("#nonce");
const createElement = document.createElement.bind(document);

document.createElement = (/** @type {string} */ name, /** @type {ElementCreationOptions | undefined} */ options) => {
  const element = createElement(name, options);
  if (name === "style") element.nonce = nonce;
  return element;
};

HTMLSpanElement.prototype.setAttribute = function (/** @type {string} */ name, /** @type {string} */ value) {
  if (name === "style") this.style.cssText = value;
  else Element.prototype.setAttribute.call(this, name, value);
};
