import type { Options } from "../../../config/options.js";
import type { Facade } from "../../../graph/facade.js";
import { commentText } from "../../../printing/doc-comment.js";
import { banner, template } from "../../../printing/templates.js";

const fillHeader = template<{ name: string; version: number; availableTo: string[]; source: string }>(
  "facade-header.hbs",
);

const AUDIENCES = new Map([
  ["controller-user", "Controllers"],
  ["model-user", "Models"],
]);

export function facadeHeader({ name, version, availableTo, releases }: Facade, options: Options): string {
  const asked = new Set(releases.flatMap(({ jujuVersion }) => jujuVersion ?? []));
  const jujuVersion = options.jujuVersion ?? [...asked].join(" and ");
  const source = ["Juju", jujuVersion, options.jujuSha && `at the git SHA ${options.jujuSha}`].filter(Boolean);
  const header = fillHeader({
    name: commentText(name),
    version,
    availableTo: availableTo.map((who) => commentText(AUDIENCES.get(who) ?? who.replace(/^./, (c) => c.toUpperCase()))),
    source: source.length > 1 ? commentText(source.join(" ")) : "",
  });
  return `${banner()}\n${header}`;
}
