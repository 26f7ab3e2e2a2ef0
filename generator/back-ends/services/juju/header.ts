import type { FacadeService } from "../../../graph/facade.js";
import { commentText } from "../../../printing/doc-comment.js";
import { template } from "../../../printing/templates.js";
import { BANNER } from "../../../support/banner.js";
import type { FacadeStyle } from "./style.js";

const fillHeader = template<{ name: string; version: number; availableTo: string[]; source: string }>(
  "facade-header.hbs",
);

const AUDIENCES = new Map([
  ["controller-user", "Controllers"],
  ["model-user", "Models"],
]);

export function facadeHeader({ name, version, availableTo, releases }: FacadeService, style: FacadeStyle): string {
  const asked = new Set(releases.flatMap(({ jujuVersion }) => jujuVersion ?? []));
  const jujuVersion = style.jujuVersion ?? [...asked].join(" and ");
  const source = ["Juju", jujuVersion, style.jujuSha && `at the git SHA ${style.jujuSha}`].filter(Boolean);
  const header = fillHeader({
    name: commentText(name),
    version,
    availableTo: availableTo.map((who) => commentText(AUDIENCES.get(who) ?? who.replace(/^./, (c) => c.toUpperCase()))),
    source: source.length > 1 ? commentText(source.join(" ")) : "",
  });
  return `${BANNER}\n\n${header}`;
}
