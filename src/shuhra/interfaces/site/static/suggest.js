// Makes the search box a combobox (the WAI-ARIA pattern with a list and manual selection).
// The server chooses the options and renders them, with every name escaped.

const PAUSE_MS = 120;
const SHORTEST = 2;

const form = document.querySelector("form.search");
const input = form.elements.q;
const list = element("ul", { id: "suggestions", class: "suggestions", role: "listbox", "aria-label": form.dataset.label, tabindex: -1 });
const announcer = element("span", { class: "unseen", role: "status" });
let timer, request;

function element(tag, attributes) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

function selected() {
  return list.querySelector('[aria-selected="true"]');
}

function select(chosen) {
  for (const each of list.children) each.setAttribute("aria-selected", each === chosen);
  if (chosen) input.setAttribute("aria-activedescendant", chosen.id);
  else input.removeAttribute("aria-activedescendant");
  chosen?.scrollIntoView({ block: "nearest" });
}

function show(isOpen) {
  list.hidden = !isOpen;
  input.setAttribute("aria-expanded", isOpen);
  select(null);
}

function cancel() {
  clearTimeout(timer);
  request?.abort();
}

function close() {
  cancel();
  show(false);
}

// Browsers don't restore a box that has autocomplete off, so the page's entry in the history keeps its text.
function remember() {
  history.replaceState({ ...history.state, typed: input.value }, "");
}

function open(option) {
  remember();
  location.assign(option.dataset.page);
}

async function suggest() {
  cancel();
  if (input.value.trim().length < SHORTEST) return close();
  const { signal } = (request = new AbortController());
  const query = new URLSearchParams(new FormData(form));
  try {
    const response = await fetch(`${form.dataset.suggest}?${query}`, { signal });
    list.innerHTML = response.ok ? await response.text() : "";
    const count = list.children.length;
    announcer.textContent = `${form.dataset.label}: ${count}`;
    show(count > 0);
  } catch {
    // With no server to ask there are no suggestions, and the form still submits.
    if (!signal.aborted) show(false);
  }
}

input.addEventListener("input", () => {
  cancel();
  select(null);
  timer = setTimeout(suggest, PAUSE_MS);
});

input.addEventListener("keydown", (event) => {
  if (event.isComposing) return;
  const current = selected();
  if (event.key === "ArrowDown" && list.hidden) suggest();
  else if (list.hidden) return;
  else if (event.key === "ArrowDown") select(current ? current.nextElementSibling : list.firstElementChild);
  else if (event.key === "ArrowUp") select(current ? current.previousElementSibling : list.lastElementChild);
  else if (event.key === "Escape") close();
  else if (event.key === "Enter" && current) open(current);
  else return;
  event.preventDefault();
});

form.addEventListener("submit", () => input.defaultValue || remember());
addEventListener("pageshow", () => {
  if (history.state?.typed) input.value = history.state.typed;
});

input.addEventListener("blur", close);
// The box keeps the focus, so that the list is still there when the click lands.
list.addEventListener("mousedown", (event) => event.preventDefault());
list.addEventListener("click", (event) => {
  const chosen = event.target.closest('[role="option"]');
  if (chosen) open(chosen);
});

input.setAttribute("role", "combobox");
input.setAttribute("aria-autocomplete", "list");
input.setAttribute("aria-controls", list.id);
show(false);
form.append(list, announcer);
