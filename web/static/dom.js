/**
 * Finds an element that the page is known to have.
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement}
 */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
export function findAll(selector, within = document) {
  return [...within.querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);
}

/**
 * The nearest element of that kind around where an event happened.
 * @param {Event} event
 * @param {string} selector
 */
export function around(event, selector) {
  const element = event.target instanceof Element ? event.target.closest(selector) : null;
  return element instanceof HTMLElement ? element : null;
}

/** @param {string} html from our own server */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/** What the learner or a script has set, which the server knows nothing of. */
const OURS = ["open", "tabindex", "data-mark"];

/**
 * Makes an element like another. What is the same stays itself, with its focus, scroll and typed text.
 * @param {Element} old
 * @param {Node} fresh
 * @param {"outerHTML" | "innerHTML"} [morphStyle]
 */
export function morph(old, fresh, morphStyle = "outerHTML") {
  Idiomorph.morph(old, fresh, {
    morphStyle,
    callbacks: {
      beforeNodeMorphed: (from, to) => !from.isEqualNode(to),
      beforeAttributeUpdated: (name, element) => !OURS.includes(name) && !(name === "value" && element instanceof HTMLInputElement),
    },
  });
}

/**
 * Returns a function that asks for a run of work. Runs never overlap, and the last begins after the last request.
 * @param {() => Promise<void>} work
 */
export function coalesce(work) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await work();
      }
    } finally {
      running = false;
    }
  };
}
