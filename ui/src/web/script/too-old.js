// Says so if the page's own script couldn't start. Any browser must be able to run this one.

addEventListener("load", function () {
  var message = document.getElementById("too-old");
  if (message && !document.documentElement.hasAttribute("data-started")) message.removeAttribute("hidden");
});
