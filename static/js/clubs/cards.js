// The sheet of pupils' cards.
document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("#print")) print();
});
