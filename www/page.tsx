/** `dist/index.html`. */

import "./embed.js";
import "./styles/page.css";
import { render } from "preact";
import { setHome } from "./kit/address.js";
import { followLinksWith } from "./kit/link.js";
import { BuiltContext, takeBuilt } from "./page/essay/built.js";
import { PageHistory } from "./page/history.js";
import { install } from "./page/install.js";
import { NavigatorContext } from "./page/link.js";
import { LivePage } from "./page/page.js";
import { showAnchor } from "./page/scroll.js";
import { start } from "./solver/client.js";
import { keepTextLive } from "./ui/translators.js";

// A stack trace with the script's top level in it would make V8 parse the whole script again.
queueMicrotask(open);

function open(): void {
  // It loads while the page is laid out. The figures report any failure.
  start().catch(() => {});
  setHome(location.href);

  const built = takeBuilt();
  const history = new PageHistory(show);
  if (window === top) followLinksWith((screen, anchor) => history.visit(screen, anchor));
  document.body.replaceChildren();
  show();
  keepTextLive(document.body);
  // The place that the address names lies elsewhere in another language, so the browser's jump will not do.
  if (!window.history.state?.place) showAnchor(location.hash.slice(1));
  delete document.documentElement.dataset.elsewhere;
  install();

  function show(): void {
    render(
      <BuiltContext.Provider value={built}>
        <NavigatorContext.Provider value={history}>
          <LivePage />
        </NavigatorContext.Provider>
      </BuiltContext.Provider>,
      document.body,
    );
  }
}
