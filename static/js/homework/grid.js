// The owner's grid.
document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("#print")) print();
});
