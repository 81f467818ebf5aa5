// Light or dark: as the system says, until the user chooses.

/**
 * What the user chose on an earlier visit.
 * @param {string} name
 */
export function recall(name) {
  try {
    return localStorage.getItem(`fewest.${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`fewest.${name}`, value);
  } catch {
    // A page inside a notebook has no storage, so there a choice lasts until it is closed.
  }
}

/**
 * @param {HTMLElement} toggle
 * @param {() => void} redraw
 */
export function followTheme(toggle, redraw) {
  const { classList } = document.documentElement;
  const darkness = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (recall("theme") ?? (darkness.matches ? "dark" : "light")) === "dark";
  classList.toggle("dark", isDark());
  darkness.addEventListener("change", () => {
    classList.toggle("dark", isDark());
    redraw();
  });
  toggle.addEventListener("click", () => {
    remember("theme", classList.toggle("dark") ? "dark" : "light");
    redraw();
  });
}
