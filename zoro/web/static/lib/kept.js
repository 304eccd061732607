// What the browser keeps for this project. Another project may be served on the same port later.

const keyOf = (name) => `${localStorage.getItem("project")} ${name}`;

function shelf(storage) {
  return {
    get: (name) => JSON.parse(storage.getItem(keyOf(name))),
    set: (name, value) => storage.setItem(keyOf(name), JSON.stringify(value)),
    remove: (name) => storage.removeItem(keyOf(name)),
  };
}

export const useProject = (id) => localStorage.setItem("project", id);

export const everyTab = shelf(localStorage);

/** For what the user types, which should not outlive the tab. */
export const thisTab = shelf(sessionStorage);
