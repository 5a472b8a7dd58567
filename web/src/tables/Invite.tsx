/** The three ways to a table: its code, its link, and the link as a QR code. */
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { Copy, isLoopback } from "../shell/Copy.tsx";
import { siteAddress } from "../shell/desktop.ts";
import { useValue } from "../shell/observable.ts";
import { tableText } from "../text/tables.ts";
import { reach } from "./state.ts";

const words = tableText.lobby;

function Square({ link }: { link: string }) {
  const { size, data } = useMemo(() => encode(link, { border: 4, ecc: "M" }), [link]);
  const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" role="img" aria-label={words.qr} viewBox={`0 0 ${size} ${size}`}>
      <path d={dots.join("")} />
    </svg>
  );
}

export function Invite({ code }: { code: string }) {
  const [site, host] = [useValue(siteAddress), useValue(reach)];
  const link = new URL(`t/${code}`, site);
  if (host) link.hostname = host;
  const closed = isLoopback(link.href);
  return (
    <div class="invite">
      <div class="ways">
        <div>
          <p class="note">{words.code}</p>
          <p class="letters" translate={false} data-table-code={code}>
            {code}
          </p>
          <p class="note">{words.invite}</p>
        </div>
        <Square link={link.href} />
      </div>
      <Copy label={words.link} value={link.href} note={host ? words.nearby : undefined} rows={2} />
      {closed && (
        <p class="advice">
          {words.closed} <code>{words.command}</code> {words.kept}
        </p>
      )}
    </div>
  );
}
