"""JavaScript that the tests put in the page, to make the app repeatable and quick to drive."""

REPORT_CSP_VIOLATIONS = """addEventListener("securitypolicyviolation",
    (event) => console.error(`CSP: ${event.violatedDirective} blocked ${event.blockedURI}`))"""

# Pyodide never starts, so a save stays as it is: no bot moves and no time runs out.
WITHOUT_CORE = "window.Worker = class { postMessage() {} terminate() {} }"

# A local match draws its dice and its bots' choices from a seed of 32 bytes. Boards shuffle with Math.random.
_SEEDED_RANDOM = """{
    const getRandomValues = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (bytes) => (bytes.length === 32 ? bytes.fill(7) : getRandomValues(bytes));
    window.randomState = 1;
    Math.random = () => (window.randomState = (window.randomState * 48271) % 2147483647) / 2147483647;
}"""

# Bots and lessons pause so that a person can follow them. `hasShortPauses` divides those pauses by 20.
_SHORT_PAUSES = """{
    const realSetTimeout = setTimeout;
    window.hasShortPauses = false;
    window.setTimeout = (callback, delay, ...rest) =>
        realSetTimeout(callback, window.hasShortPauses && delay < 2000 ? delay / 20 : delay, ...rest);
}"""

# `busyWorkers` holds the workers that have been asked something and have not answered yet.
_TRACK_WORKERS = """{
    window.busyWorkers = new Set();
    window.Worker = class extends Worker {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", ({ data }) => data.stage || busyWorkers.delete(this));
        }
        postMessage(request) {
            busyWorkers.add(this);
            super.postMessage(request);
        }
        terminate() {
            busyWorkers.delete(this);
            super.terminate();
        }
    };
}"""

TEST_CONTROLS = "\n".join([_SEEDED_RANDOM, _SHORT_PAUSES, _TRACK_WORKERS])

# The app ignores a press that comes within 450 ms of a change of screen. Tests press sooner than that, so
# the guard's timer fires at once. While `heldGuardTimers` is a list, it goes there, for the test to fire.
NO_DOUBLE_TAP_GUARD = """{
    const realSetTimeout = setTimeout;
    const GUARD_MILLISECONDS = 450;
    window.setTimeout = (callback, delay, ...rest) => {
        if (delay !== GUARD_MILLISECONDS) return realSetTimeout(callback, delay, ...rest);
        return window.heldGuardTimers ? heldGuardTimers.push(callback) : queueMicrotask(callback);
    };
}"""

# Puts the controls above back as they were, and empties the app's storage.
RESET = """async () => {
    Object.assign(window, { randomState: 1, hasShortPauses: false });
    window.heldGuardTimers?.forEach((callback) => callback());
    window.heldGuardTimers = undefined;
    localStorage.clear();
    sessionStorage.clear();
    dispatchEvent(new StorageEvent("storage", { key: "ardoise/player" }));
    const opening = indexedDB.open("ardoise", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("saves", { keyPath: "id" });
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const clearing = opening.result.transaction("saves", "readwrite").objectStore("saves").clear();
    await new Promise((resolve) => (clearing.onsuccess = resolve));
    opening.result.close();
}"""
