import "./embed.js";
import "./styles/page.css";
import { render } from "preact";
import { setHome } from "./kit/address.js";

setHome(location.href);
const options = Object.fromEntries(new URLSearchParams(location.search));
const Element = "number-bomb" as "div";
document.body.replaceChildren();
render(
  <main>
    <h1 class="unseen">Number Bomb</h1>
    <Element
      {...options}
      ref={(node) => {
        for (const [k, v] of Object.entries(options)) node?.setAttribute(k, v);
      }}
    />
  </main>,
  document.body,
);
