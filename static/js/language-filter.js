// Opens the same page in the language that is chosen.
document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement && target.name === "language")) return;
  const address = new URL(location.href);
  if (target.value) address.searchParams.set("language", target.value);
  else address.searchParams.delete("language");
  address.searchParams.delete("page");
  // The Back button may bring this page back as it was left.
  target.form?.reset();
  location.assign(address);
});
