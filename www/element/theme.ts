export const systemDark = matchMedia("(prefers-color-scheme: dark)");

/** `light` and `dark` are kept. Anything else follows the system. */
export function resolveTheme(theme: string | null | undefined): "light" | "dark" {
  const name = theme?.trim().toLowerCase();
  if (name === "light" || name === "dark") return name;
  return systemDark.matches ? "dark" : "light";
}
