import { afterEach, expect, test, vi } from "vitest";

/** Starts the app's side of a service worker whose registration is this one. */
async function startWith(registration) {
  const workbox = Object.assign(new EventTarget(), { register: vi.fn(() => Promise.resolve(registration)) });
  vi.resetModules();
  vi.doMock("workbox-window", () => ({
    Workbox: function Workbox() {
      return workbox;
    },
  }));
  vi.doMock("../../src/lib/dictionaries", () => ({ cacheDictionary: vi.fn(), defaultDictionary: vi.fn() }));
  vi.stubEnv("DEV", false);
  navigator.serviceWorker = new EventTarget();
  const { prepareOffline, pendingUpdate } = await import("../../src/lib/service-worker");
  prepareOffline();
  await expect.poll(() => workbox.register.mock.settledResults[0]?.type).toBe("fulfilled");
  return { pendingUpdate, announceWaiting: () => workbox.dispatchEvent(new Event("waiting")) };
}

afterEach(() => {
  delete navigator.serviceWorker;
  vi.doUnmock("workbox-window");
  vi.doUnmock("../../src/lib/dictionaries");
  vi.unstubAllEnvs();
});

test("a first version that is slow to start is not offered as an update, and the next one is", async () => {
  const registration = { active: null, waiting: new EventTarget() };
  const { pendingUpdate, announceWaiting } = await startWith(registration);
  announceWaiting();
  expect(pendingUpdate.value).toBeNull();

  Object.assign(registration, { active: registration.waiting, waiting: new EventTarget() });
  announceWaiting();
  expect(pendingUpdate.value).not.toBeNull();
});

test("a version that was waiting before the page opened is offered", async () => {
  const { pendingUpdate } = await startWith({ active: new EventTarget(), waiting: new EventTarget() });
  expect(pendingUpdate.value).not.toBeNull();
});
