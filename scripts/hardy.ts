/** Makes `embed.js` hold up under what hosts do to a script. */

import { transform } from "esbuild";
import type { Plugin } from "vite";

/**
 * The minifiers of blogs go by patterns, and take the inside of a nested template literal for code.
 * So there are none. And a script is decoded in its host page's encoding, such as GBK, unless it has
 * a byte order mark.
 */
export const hardyScript: Plugin = {
  name: "hardy-script",
  enforce: "post",
  async generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== "chunk") continue;
      const { code } = await transform(file.code, {
        supported: { "template-literal": false },
        minify: true,
        charset: "utf8",
        legalComments: "inline",
      });
      file.code = `\ufeff${code}`;
    }
  },
};
