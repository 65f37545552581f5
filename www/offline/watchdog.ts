// Runs before the game's script, and says so if that one cannot be fetched, parsed or started.

function reportFailure(event: Event): void {
  const isOptionalFile = event.target instanceof Element && event.target.tagName !== "SCRIPT";
  if (isOptionalFile) return;
  // The game removes this element when it starts, and reports its own errors from then on.
  document.querySelector(".boot-failure")?.setAttribute("role", "alert");
}

// A script's failure to load does not bubble, so it has to be captured.
addEventListener("error", reportFailure, true);
addEventListener("unhandledrejection", reportFailure);

// Following the link would open the address afresh; a reload resumes the game that was on screen.
for (const retry of document.querySelectorAll(".boot-failure a")) {
  retry.addEventListener("click", (event) => {
    event.preventDefault();
    location.reload();
  });
}
