/** The cards on the felt: the player's hand, and the trick. They glide from scene to scene. */

import { GLIDE_MS, type Place, Sprite, translation } from "../cards/sprite.ts";
import type { MatchView } from "../generated/engine.ts";
import { cardText } from "../text/cards.ts";
import { phrases } from "../text/joining.ts";
import { tricksText as words } from "../text/tricks.ts";
import { type Box, centred, handPlaces, RAISED, sizesFor, trickPlace } from "./layout.ts";
import type { Scene } from "./pacer.ts";
import { hint, isOwnTurn } from "./state.ts";

const SMALLEST_WITH_PIPS = 84;
const DEAL_MS = 25;
const SWEEP_MS = 2.6 * GLIDE_MS;

export class Cards {
  private felt: HTMLElement;
  private sprites = new Map<string, Sprite>();
  private sizes = sizesFor(0, 0);
  private before: Scene | undefined;

  constructor(felt: HTMLElement) {
    this.felt = felt;
  }

  /** Draws a scene. Without `glide`, as when the screen has turned, cards jump to their places. */
  draw(scene: Scene, chosen: readonly string[], glide: boolean): void {
    this.sizes = sizesFor(this.felt.clientWidth, this.felt.clientHeight);
    this.felt.dataset.shape = this.sizes.shape;
    this.felt.style.fontSize = `${this.sizes.text}px`;
    this.felt.style.setProperty("--card", `${this.sizes.card}px`);
    this.felt.style.setProperty("--hand", `${this.sizes.handHeight}px`);
    const { view, trick } = scene;
    const [hand, middle] = [this.part(".hand"), this.part(".middle")];
    const [handBox, middleBox] = [this.boxOf(hand), this.boxOf(middle)];
    const positionOf = (seat: number) => (seat - view.seat + 4) % 4;
    const plates = [0, 1, 2, 3].map((position) =>
      centred(this.boxOf(this.part(`[data-position="${position}"] .avatar`)), this.sizes),
    );
    const isNewDeal = this.before?.view.number !== view.number || this.before.view.id !== view.id;
    const passedTo = this.before?.view.phase === "pass" && !isNewDeal ? view.way : undefined;
    const taker = this.before?.taker ?? null;
    const focused = this.sprites.get((document.activeElement as HTMLElement).dataset.card ?? "");
    const wasAt = focused ? [...hand.children].indexOf(focused.element) : -1;

    const staying = [...view.hand, ...trick.map(([, card]) => card)];
    for (const [card, sprite] of this.sprites) {
      if (staying.includes(card) && !isNewDeal) continue;
      this.sprites.delete(card);
      const position = passedTo ?? (taker === null ? undefined : positionOf(taker));
      const to = glide && position !== undefined ? plates[position] : undefined;
      this.sweep(sprite, centred(middleBox, this.sizes), to);
    }

    const large = this.sizes.card >= SMALLEST_WITH_PIPS;
    const put = (sprite: Sprite, to: Place, from?: Place, delay = 0) => {
      if (!glide) sprite.jump(to);
      else if (!sprite.place) sprite.glide(from, to, 0, delay);
      else if (sprite.place.x !== to.x || sprite.place.y !== to.y) {
        sprite.glide(sprite.seenAt(), to, 0);
      }
    };
    const trickGroup = this.part(".trick");
    for (const [seat, card] of trick) {
      const [sprite, position] = [this.sprite(card), positionOf(seat)];
      const { element } = sprite;
      sprite.show(card, large ? "large" : "small");
      for (const name of ["tabindex", "aria-disabled", "aria-pressed"])
        element.removeAttribute(name);
      element.setAttribute("role", "img");
      element.toggleAttribute("data-trump", isTopTrump(view, card));
      element.dataset.from = `${position}`;
      mark(element, seat === scene.taker ? "target" : undefined);
      if (element.parentElement !== trickGroup) trickGroup.append(element);
      put(sprite, trickPlace(position, middleBox, this.sizes), plates[position]);
    }

    const places = handPlaces(view.hand.length, handBox, this.sizes);
    const source = isNewDeal ? centred(middleBox, this.sizes) : plates[(4 - (view.way ?? 0)) % 4];
    view.hand.forEach((card, at) => {
      const [sprite, { x = 0, y = 0 } = {}] = [this.sprite(card), places[at]];
      sprite.show(card, "held");
      describe(sprite.element, card, scene, chosen);
      if (hand.children[at] !== sprite.element) {
        hand.insertBefore(sprite.element, hand.children[at] ?? null);
      }
      const playable = view.legal.includes(card) ? RAISED.playable : 0;
      const raised = Math.round(
        this.sizes.card *
          (chosen.includes(card) || hint.value?.card === card ? RAISED.chosen : playable),
      );
      put(sprite, { x, y: y - raised }, source, isNewDeal ? DEAL_MS * at : 0);
    });
    keepFocus(hand, wasAt);
    this.before = scene;
  }

  private part(selector: string): HTMLElement {
    return this.felt.querySelector(selector) as HTMLElement;
  }

  private boxOf(element: HTMLElement): Box {
    const [{ left, top, width, height }, felt] = [element, this.felt].map((one) =>
      one.getBoundingClientRect(),
    ) as [DOMRect, DOMRect];
    return { left: left - felt.left, top: top - felt.top, width, height };
  }

  private sprite(card: string): Sprite {
    const sprite = this.sprites.get(card) ?? new Sprite();
    this.sprites.set(card, sprite);
    return sprite;
  }

  /**
   * Takes a card out of the hand or the trick at once. It is then seen to join the others in a pile
   * in the middle, which goes to whoever got them.
   */
  private sweep(sprite: Sprite, pile: Place, to?: Place): void {
    const { element } = sprite;
    const from = sprite.seenAt();
    if (!to || !from) return element.remove();
    element.inert = true;
    element.style.opacity = "0";
    this.part(".swept").append(element);
    const frames = [
      { transform: `${translation(from)} scale(1)`, opacity: 1, easing: "ease-out" },
      {
        transform: `${translation(pile)} scale(1)`,
        opacity: 1,
        offset: 0.3,
        easing: "ease-in-out",
      },
      { transform: `${translation(to)} scale(.45)`, opacity: 1, offset: 0.85 },
      { transform: `${translation(to)} scale(.3)`, opacity: 0 },
    ];
    // The card that took the trick is marked, and lies on top of the pile.
    sprite.animate(frames, element.dataset.mark ? 2 : 1, { duration: SWEEP_MS });
    setTimeout(() => element.remove(), SWEEP_MS);
  }
}

function isTopTrump(view: MatchView, card: string): boolean {
  return view.top_trumps?.includes(card) ?? false;
}

function mark(element: HTMLElement, kind?: string): void {
  if (kind) element.dataset.mark = kind;
  else delete element.dataset.mark;
}

function describe(
  element: HTMLElement,
  card: string,
  { view }: Scene,
  chosen: readonly string[],
): void {
  const [own, passing] = [isOwnTurn(view), view.phase === "pass"];
  const isNew = view.hand.length === 13 && view.received?.includes(card);
  element.setAttribute("role", "button");
  const notes = [isNew && words.received, isTopTrump(view, card) && words.trump];
  element.ariaLabel = phrases(cardText.name(card), ...notes);
  element.toggleAttribute("data-trump", isTopTrump(view, card));
  element.ariaDisabled = `${passing ? !own : !view.legal.includes(card)}`;
  element.ariaPressed = passing ? `${chosen.includes(card)}` : null;
  element.toggleAttribute("data-barred", view.legal.length > 0 && !view.legal.includes(card));
  const isMarked = hint.value?.card ? hint.value.card === card : isNew;
  mark(element, isMarked ? "hint" : passing && chosen.includes(card) ? "target" : undefined);
}

/** Keeps one card in the tab order. When the focused card leaves, its neighbour takes the focus. */
function keepFocus(hand: HTMLElement, wasAt: number): void {
  const cards = [...hand.children] as HTMLElement[];
  const focused = cards.find((card) => card === document.activeElement);
  const heir = wasAt < 0 ? undefined : cards[Math.min(wasAt, cards.length - 1)];
  const stop = focused ?? heir ?? cards.find((card) => card.ariaDisabled === "false") ?? cards[0];
  for (const card of cards) card.tabIndex = card === stop ? 0 : -1;
  if (!focused) heir?.focus({ preventScroll: true });
}
