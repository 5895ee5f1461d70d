// Fitting text to pages and cards, and placing the cards on paper, as WeasyPrint does for a PDF.
import { all, make, one } from "./dom.js";

const MAX_PIECES = 200; // of one card

function trySettings(element, settings, fits) {
  const classes = (setting) => setting.split(" ").filter(Boolean);
  for (const setting of settings) {
    element.classList.remove(...settings.flatMap(classes));
    element.classList.add(...classes(setting));
    if (fits(element)) return true;
  }
  return false;
}

export function fitPages(page, settings) {
  const fits = (leaf) => {
    const style = page.defaultView.getComputedStyle(leaf);
    return parseFloat(style.height) <= parseFloat(style.minHeight) + 0.5;
  };
  settings.forEach((each, number) => {
    const leaf = page.getElementById(`leaf-${number}`);
    if (leaf) trySettings(leaf, each, fits);
    if (leaf) leaf.dataset.number = `${number + 1}/${settings.length}`;
  });
}

// Return a maker of boxes that keep this HTML's styles to themselves, so that a kit can hold both pages and cards.
function boxesFrom(page, html, style) {
  const source = new DOMParser().parseFromString(html, "text/html");
  const styles = [...all("style", source).map((each) => each.textContent.replace(/@font-face\s*{[^}]*}/g, "")), style].join("\n");
  const boxed = (element) => {
    const box = page.createElement("div");
    box.attachShadow({ mode: "open", serializable: true }).append(make("style", {}, styles), element);
    return box;
  };
  return [source, boxed];
}

function cardFits(card) {
  const floor = card.getBoundingClientRect().bottom - parseFloat(card.ownerDocument.defaultView.getComputedStyle(card).paddingBottom);
  return card.lastElementChild.getBoundingClientRect().bottom <= floor + 0.5;
}

// List the places where a card may be cut: before a word, or before what cannot be divided.
function cuts(node) {
  if (node.nodeType === Node.TEXT_NODE) return [...node.data.matchAll(/\S{1,40}/g)].map((word) => (range) => range.setStart(node, word.index));
  if (node.matches?.("header, .continued")) return [];
  if (node.matches?.("tr, thead, colgroup, svg, .lead, .foot")) return [(range) => range.setStartBefore(node)];
  return [...node.childNodes].flatMap(cuts);
}

function cutAt(card, number) {
  const first = card.cloneNode(true), rest = card.cloneNode(false), range = card.ownerDocument.createRange();
  range.selectNodeContents(first);
  cuts(first)[number](range);
  rest.append(range.extractContents());
  return [first, rest];
}

// Text that does not fit at the smallest setting goes on to another card.
function pieces(card, holder) {
  const fits = (each) => (holder.lastElementChild.replaceWith(each), cardFits(each));
  const found = [], title = one("header", card)?.dataset.continued;
  while (!fits(card) && cuts(card).length > 1 && found.length < MAX_PIECES) {
    let [most, tooMany] = [1, cuts(card).length];
    while (tooMany - most > 1) {
      const middle = (most + tooMany) >> 1;
      if (fits(cutAt(card, middle)[0])) most = middle;
      else tooMany = middle;
    }
    const [first, rest] = cutAt(card, most);
    rest.prepend(make("p", { class: "continued" }, title));
    found.push(first);
    card = rest;
  }
  return [...found, card];
}

export async function placeCards(page, deck) {
  const [fronts, boxFront] = boxesFrom(page, deck.fronts, deck.style);
  const [backs, boxBack] = boxesFrom(page, deck.backs, deck.style);
  const [marks, boxMarks] = boxesFrom(page, deck.marks, "section { break-before: auto }");
  const bench = page.body.appendChild(boxFront(make("div"))), holder = bench.shadowRoot;
  await Promise.all([...page.fonts].map((font) => font.load().catch(() => {})));
  const cards = deck.settings.flatMap((settings, number) => {
    const card = fronts.getElementById(`leaf-${number}`), back = backs.getElementById(`leaf-${number}`);
    if (!card) return [];
    holder.lastElementChild.replaceWith(card);
    return (trySettings(card, settings, cardFits) ? [card] : pieces(card, holder)).map((front) => ({ front, back }));
  });
  bench.remove();
  const copies = Array.from({ length: deck.copies }, () => cards).flat();
  const placed = (boxed, element, [x, y, turns] = [0, 0, 0]) => {
    const box = boxed(element?.cloneNode(true) ?? "");
    box.style.cssText = `left: ${x}mm; top: ${y}mm; transform: rotate(${turns * 90}deg)`;
    return box;
  };
  const sheet = (...boxes) => page.body.append(make("div", { class: "card-sheet" }, ...boxes));
  // On a two-sided printer the cards must start on a fresh sheet.
  if (deck.behind.length && all(".page", page).length % 2) sheet();
  while (copies.length) {
    const hand = copies.splice(0, deck.spots.length);
    const backsAt = (spots) => hand.flatMap(({ back }, n) => (spots[n] ? placed(boxBack, back, spots[n]) : []));
    const outlines = placed(boxMarks, all("section", marks)[hand.length - 1]);
    sheet(outlines, hand.map(({ front }, n) => placed(boxFront, front, deck.spots[n])), backsAt(deck.beside));
    if (deck.behind.length) sheet(backsAt(deck.behind));
  }
}
