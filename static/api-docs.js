const root = document.getElementById("swagger-ui");
const dark = matchMedia("(prefers-color-scheme: dark)");
const followTheme = () => document.documentElement.classList.toggle("dark-mode", dark.matches);
dark.addEventListener("change", followTheme);
followTheme();

// Swagger takes seconds to open each operation of a large OpenAPI 3.1 document, so it is given 3.0.
function asVersion30(key, value) {
  if (key === "openapi") return "3.0.3";
  if (Array.isArray(value?.examples)) {
    const { examples, ...rest } = value;
    value = { ...rest, example: examples[0] };
  }
  if (!Array.isArray(value?.anyOf)) return value;
  const { anyOf, ...rest } = value;
  const options = anyOf.filter((option) => option.type !== "null");
  const nullable = options.length < anyOf.length;
  return { ...rest, ...(options.length === 1 ? options[0] : { anyOf: options }), nullable };
}

async function show() {
  const response = await fetch(root.dataset.url);
  if (!response.ok) throw new Error(`status ${response.status}`);
  SwaggerUIBundle({
    spec: JSON.parse(await response.text(), asVersion30),
    domNode: root,
    docExpansion: "none",
    defaultModelsExpandDepth: -1,
    defaultModelRendering: "model",
    tryItOutEnabled: true,
    // Coloring a long answer freezes the page.
    syntaxHighlight: false,
    validatorUrl: null,
    onComplete: () => document.getElementById("servers")?.setAttribute("aria-label", "Server"),
  });
}

root.textContent = "Loading the operations ...";
show().catch((error) => {
  root.textContent = `The operations did not load (${error.message}). Reload to try again.`;
});
