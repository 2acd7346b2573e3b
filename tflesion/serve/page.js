"use strict";
const byId = (id) => document.getElementById(id);
let latest = 0;

async function* filesWithin(entry) {
  if (entry.isFile) {
    yield [entry.fullPath.slice(1), await new Promise((done, failed) => entry.file(done, failed))];
    return;
  }
  const reader = entry.createReader();
  // A folder is listed a hundred entries at a time.
  for (let some; (some = await new Promise((done) => reader.readEntries(done))).length; ) {
    for (const child of some) yield* filesWithin(child);
  }
}

async function send(files) {
  // An earlier study's answer must not appear as this one's.
  const own = ++latest;
  const form = new FormData();
  for (const [name, file] of files) form.append("files", file, name);
  const spacing = byId("spacing").value && ["ischemic", "disc"].includes(byId("app").value);
  const query = spacing ? `?spacing=${byId("spacing").value}` : "";
  byId("report").hidden = byId("download").hidden = true;
  byId("status").textContent = "Working…";
  try {
    const headers = { Accept: "application/json", Authorization: `Bearer ${byId("token").value}` };
    const response = await fetch(`predict/${byId("app").value}${query}`, { method: "POST", body: form, headers });
    const answer = await response.json();
    if (!response.ok) throw new Error(answer.error);
    if (own !== latest) return;
    const bytes = Uint8Array.from(atob(answer.zip), (letter) => letter.charCodeAt(0));
    URL.revokeObjectURL(byId("download").href);
    byId("download").href = URL.createObjectURL(new Blob([bytes], { type: "application/zip" }));
    const frame = Object.assign(byId("report").cloneNode(), { hidden: false, srcdoc: answer.report });
    byId("report").replaceWith(frame);
    byId("download").hidden = false;
    const done = answer.results.filter((result) => result.status === "ok").length;
    byId("status").textContent = `${done} of ${answer.results.length} done.`;
  } catch (error) {
    if (own === latest) byId("status").textContent = error.message;
  }
}

for (const input of [byId("files"), byId("folder")]) {
  input.addEventListener("change", () => {
    send([...input.files].map((file) => [file.webkitRelativePath || file.name, file]));
    input.value = "";
  });
}
document.addEventListener("dragover", (event) => {
  event.preventDefault();
  byId("drop").classList.add("over");
});
document.addEventListener("dragleave", () => byId("drop").classList.remove("over"));
document.addEventListener("drop", async (event) => {
  event.preventDefault();
  byId("drop").classList.remove("over");
  const items = [...event.dataTransfer.items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
  const files = [];
  for (const [entry, file] of items) {
    if (entry?.isDirectory) for await (const within of filesWithin(entry)) files.push(within);
    else if (file) files.push([file.name, file]);
  }
  send(files);
});
