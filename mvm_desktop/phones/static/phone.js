// Touch and reconnecting. The app makes every decision, and sends each page as HTML.

const BLOCK = 1024;
const SHAKE_PIXELS = 8;
const FLICK_PIXELS = 70;
const PING_MS = 5000;
const ANSWER_MS = 4000;

const page = document.getElementById("page");
const link = document.getElementById("link");
const notice = document.getElementById("notice");
const said = document.getElementById("said");

let socket, retry, overdue, noticeTimer, chosenChip;
let failures = 0;
let serial = 0;
let lifting = false;
// The form whose action has not been answered. Nothing is ever sent twice.
let pending = null;

// The connection

function connect() {
  clearTimeout(retry);
  hangUp();
  socket = new WebSocket(`ws://${location.host}/table`);
  socket.onopen = () => send({ do: "Show", ...JSON.parse(sessionStorage.showing ?? "{}") });
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = lost;
  overdue = setTimeout(lost, ANSWER_MS);
}

function hangUp() {
  clearTimeout(overdue);
  overdue = null;
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  settle();
}

function lost(event) {
  if (event?.code === 1009) tell("That is too long to send.");
  else if (pending) tell("The table did not answer. Check whether that went through.");
  hangUp();
  const advice = failures > 5 ? " Check the Wi-Fi, and that Phones is on at the shared screen." : "";
  link.textContent = `Finding the table again…${advice}`;
  if (!document.hidden) retry = setTimeout(connect, Math.min(250 * 2 ** failures++, 2000));
}

function send(request) {
  if (socket.readyState !== WebSocket.OPEN) return false;
  const text = JSON.stringify({ request, serial });
  // Padded, so that its size does not tell a play from a hold.
  socket.send(text + " ".repeat(BLOCK - (new Blob([text]).size % BLOCK)));
  if (request.do !== "Show") overdue ??= setTimeout(lost, ANSWER_MS);
  return true;
}

function receive(update) {
  clearTimeout(overdue);
  overdue = null;
  serial = update.serial ?? serial;
  if (update.refused) tell(update.refused);
  if (update.done && pending) finish(pending);
  if (update.done || update.refused) settle();
  if (update.html) {
    failures = 0;
    link.textContent = "";
    sessionStorage.showing = JSON.stringify(update.showing);
    show(update.html);
  }
}

function tell(text) {
  // An open dialog lies over everything else.
  (page.querySelector("dialog[open]") ?? document.body).append(notice);
  notice.textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.textContent = ""), 4000 + 40 * text.length);
}

function ping() {
  if (!document.hidden) send({ do: "Ping" });
}

function wake() {
  if (!document.hidden) connect();
}

// The page

// Changes only what differs, so that typing, scrolling and the focus outlast an update.
function patch(old, wanted) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== wanted.data) old.data = wanted.data;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && name !== "open" && name !== "style") old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, wanted);
}

function patchChildren(parent, wanted) {
  const left = [...parent.childNodes].filter((each) => each !== notice);
  const pairs = [...wanted.childNodes].map((child) => {
    const at = left.findIndex((each) => each.nodeName === child.nodeName && each.id === child.id);
    return [at < 0 ? null : left.splice(at, 1)[0], child];
  });
  left.forEach((each) => each.remove());
  let next = parent.firstChild;
  for (const [old, child] of pairs) {
    if (old) patch(old, child);
    // Text gives way, since moving an element would cost it the focus.
    while (old?.id && next !== old && next?.nodeType === Node.TEXT_NODE) next = next.nextSibling;
    if (old && old === next) next = next.nextSibling;
    else parent.insertBefore(old ?? child, next);
  }
}

function show(html) {
  const focused = page.contains(document.activeElement);
  const wanted = document.createElement("template");
  wanted.innerHTML = html;
  patchChildren(page, wanted.content);
  if (!notice.isConnected) document.body.append(notice);
  for (const field of page.querySelectorAll("[data-draft]")) {
    const draft = sessionStorage.getItem(field.dataset.draft);
    if (draft !== null && draft !== field.value) field.value = draft;
  }
  for (const picture of page.querySelectorAll("img")) {
    // It failed while the connection was down.
    if (picture.complete && !picture.naturalWidth) picture.src = picture.getAttribute("src");
  }
  page.querySelectorAll(".fan label").forEach((card, index, all) => {
    card.style.setProperty("--along", all.length > 1 ? (2 * index) / (all.length - 1) - 1 : 0);
  });
  showChoice();
  const chip = page.querySelector(".people [aria-pressed=true]");
  if (chip !== chosenChip) (chosenChip = chip)?.scrollIntoView({ block: "nearest", inline: "center" });
  const news = [...page.querySelectorAll("[data-say]")].map((each) => each.textContent).join(" ");
  if (news !== said.textContent) said.textContent = news;
  if (focused && !page.contains(document.activeElement)) {
    page.querySelector("main").focus({ preventScroll: true });
  }
}

function showChoice() {
  const card = page.querySelector(".fan input:checked")?.value ?? "";
  for (const each of page.querySelectorAll("[data-with]")) each.hidden = each.dataset.with !== card;
  for (const each of page.querySelectorAll("[data-needs-card]")) each.disabled = !card;
}

// Actions

function act(form, button) {
  if (pending) return;
  const request = Object.fromEntries(new FormData(form));
  if (button?.name) request[button.name] = button.value;
  if (link.textContent || !send(request)) return tell("The table is out of reach. Try again in a moment.");
  notice.textContent = "";
  pending = form;
  document.body.classList.add("sending");
}

function finish(form) {
  for (const field of form.querySelectorAll("[data-draft]")) {
    sessionStorage.removeItem(field.dataset.draft);
  }
  form.reset();
  showChoice();
  form.closest("dialog")?.close();
}

function settle() {
  pending = null;
  document.body.classList.remove("sending");
  page.querySelector(".flicked")?.classList.remove("flicked");
}

page.addEventListener("submit", (event) => {
  event.preventDefault();
  act(event.target, event.submitter);
});

page.addEventListener("input", ({ target }) => {
  if (target.dataset.draft) sessionStorage.setItem(target.dataset.draft, target.value);
  showChoice();
});

page.addEventListener("click", ({ target }) => {
  const { tab, who, opens, closes } = target.closest("button")?.dataset ?? {};
  if (tab) send({ do: "Show", tab, who: who ?? 0 });
  if (opens) document.getElementById(opens).showModal();
  if (closes !== undefined || target.matches("dialog")) target.closest("dialog").close();
  if (target.matches(".stage .chosen img")) {
    page.querySelector(".fan input:checked").checked = false;
    showChoice();
  }
});

// A card follows the finger upwards, and is played if it is let go high enough.
page.addEventListener("pointerdown", (down) => {
  const card = down.target.closest(".fan[data-playable] label");
  if (!card || pending || !down.isPrimary) return;
  const dragging = new AbortController();
  const on = (name, listener) => addEventListener(name, listener, { signal: dragging.signal });
  const lift = (event) => Math.max(0, down.clientY - event.clientY);
  const drop = () => {
    dragging.abort();
    lifting = false;
    card.classList.remove("dragged");
    card.style.removeProperty("--lift");
  };
  on("pointermove", (event) => {
    lifting = lift(event) > Math.max(SHAKE_PIXELS, Math.abs(event.clientX - down.clientX));
    if (lift(event) > SHAKE_PIXELS && !card.control.checked) {
      card.control.checked = true;
      showChoice();
    }
    card.classList.add("dragged");
    card.style.setProperty("--lift", `${lift(event)}px`);
  });
  on("pointercancel", drop);
  on("pointerup", (event) => {
    drop();
    if (lift(event) < FLICK_PIXELS || !card.isConnected) return;
    card.control.checked = true;
    act(card.control.form, document.getElementById("play"));
    card.classList.toggle("flicked", pending !== null);
  });
});

// Or Chrome takes a flick for a fling, and spends the next tap on stopping it.
page.addEventListener("touchmove", (event) => lifting && event.preventDefault(), { passive: false });

notice.addEventListener("click", () => (notice.textContent = ""));
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
setInterval(ping, PING_MS);
connect();
