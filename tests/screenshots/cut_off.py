"""Finds words that do not fit where they are shown, and controls that lie over each other."""

# A person's name or a preview of their words may end in an ellipsis, and a pile or a board may
# scroll. Nothing else may be cut.
CUT_OFF = """async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const faults = new Set();
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const range = document.createRange();
  for (let text; (text = texts.nextNode()); ) {
    const element = text.parentElement, words = text.data.trim();
    const isExempt = element.closest(
      "bdi, small[dir], .chat-preview, option, textarea, output, noscript");
    if (isExempt || !/\\p{L}/u.test(words)) continue;
    if (!element.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true })) continue;
    range.selectNodeContents(text);
    const box = range.getBoundingClientRect();
    const line = parseFloat(getComputedStyle(element).fontSize);
    const ancestors = [];
    for (let one = element; one; one = one.parentElement) ancestors.push(one);
    // Words that only a screen reader gets are in a box of one pixel.
    const isUnseen = (one) =>
      one.clientWidth === 1 || getComputedStyle(one).clipPath.startsWith("inset(50%");
    if (!box.width || ancestors.some(isUnseen)) continue;
    const end = document.elementFromPoint(box.right - 1, box.bottom - line / 2)?.closest("button");
    const around = end?.closest(".felt:has(.bids)") ?? end?.closest("section");
    if (around?.contains(element) && !end.contains(element)) faults.add(words);
    let [scrollsAcross, scrollsDown] = [false, false];
    for (const one of ancestors) {
      const style = getComputedStyle(one);
      const isRoot = one === document.documentElement;
      const edge = isRoot ? screen : one.getBoundingClientRect();
      scrollsAcross ||= style.overflowX === "auto" && one.matches("nav, .chips");
      scrollsDown ||= style.overflowY === "auto";
      const clips = style.overflowX !== "visible" || /strict|paint/.test(style.contain);
      if (!isRoot && !clips && !one.matches("button, a.tool")) continue;
      const across = Math.max(edge.left - box.left, box.right - edge.right);
      const down = Math.max(edge.top - box.top, box.bottom - edge.bottom);
      if ((across > 1 && !scrollsAcross) || (down > line / 2 && !scrollsDown)) faults.add(words);
      if (one.matches("dialog")) break;
    }
  }
  const measure = document.createElement("canvas").getContext("2d");
  for (const list of scope.querySelectorAll("select")) {
    const style = getComputedStyle(list), words = list.selectedOptions[0]?.text ?? "";
    measure.font = style.font;
    const room = list.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    const lines = style.whiteSpace === "normal" ? words.split(" ") : [words];
    const isCut = lines.some((line) => measure.measureText(line).width > room + 1);
    if (list.offsetWidth && isCut) faults.add(words);
  }
  const CONTROLS = "button, select, input";
  const panelOf = (control) => control.closest("section, header, .tools, form");
  const nameOf = (control) => control.ariaLabel ?? control.innerText;
  for (const control of scope.querySelectorAll(CONTROLS)) {
    const { x, y, width, height } = control.getBoundingClientRect();
    const over = document.elementFromPoint(x + width / 2, y + height / 2)?.closest(CONTROLS);
    if (width > 1 && over && over !== control && panelOf(over) === panelOf(control)) {
      faults.add(`${nameOf(over)} covers ${nameOf(control)}`);
    }
  }
  return [...faults];
}"""
