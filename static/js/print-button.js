// A page's Print button.
document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("#print")) print();
});
