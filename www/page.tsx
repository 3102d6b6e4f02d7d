/** `dist/index.html`. */

import "./embed.js";
import "./styles/page.css";
import { render } from "preact";
import { PALETTE_CSS } from "./base/palette.js";
import { setHome } from "./kit/address.js";
import { PageHistory } from "./page/history.js";
import { NavigatorContext } from "./page/link.js";
import { LivePage } from "./page/page.js";
import { start } from "./solver/client.js";

// It loads while the page is laid out. The figures report any failure.
start().catch(() => {});
setHome(location.href);

const sheet = new CSSStyleSheet();
sheet.replaceSync(PALETTE_CSS);
document.adoptedStyleSheets = [sheet];

const history = new PageHistory(show);
document.body.replaceChildren();
show();

function show(): void {
  render(
    <NavigatorContext.Provider value={history}>
      <LivePage />
    </NavigatorContext.Provider>,
    document.body,
  );
}
