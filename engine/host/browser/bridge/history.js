// While a sheet is open, the browser's Back sends {back} and does not leave the page.

let wanted = false;     // Python has a sheet open
let pushed = false;     // the history has an entry for it
let returning = false;  // that entry is being removed, since the sheet was closed another way

const update = () => {
  if (returning || wanted === pushed) return;
  try {
    if (wanted) history.pushState(null, "");
    else history.back();
    returning = !wanted;
    pushed = wanted;
  } catch { /* A sandboxed frame has no history. */ }
};

addEventListener("popstate", () => {
  if (pushed) {
    wanted = false;
    host.takeFocus();
    host.send("back");
  }
  pushed = returning = false;
  update();
});

host.setSheetOpen = (isOpen) => {
  wanted = isOpen;
  update();
};
