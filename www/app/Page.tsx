import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { VariantName } from "#rules";
import { words } from "../i18n/text";
import { Icon, IconButton } from "./controls/Icon";
import { Link } from "./controls/Link";
import { MenuDialog } from "./MenuDialog";
import { route } from "./router";
import { SettingsDialog } from "./SettingsDialog";
import { text } from "./text";

export interface TopBarProps {
  /** The screen's `h1`, and the title of the tab. */
  title: string;
  /** The rule set that the menu opens with. */
  variant?: VariantName;
  /** Buttons of the screen's own, before the settings and the menu. */
  tools?: ComponentChildren;
}

export function TopBar({ title, variant, tools }: TopBarProps): JSX.Element {
  const [open, setOpen] = useState<"menu" | "settings" | null>(null);
  const close = () => setOpen(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const { product } = words();

  useLayoutEffect(() => {
    document.title = title === product ? words().siteTitle : `${title} · ${product}`;
  }, [title, product]);
  // The control that led here is gone. Without this, a screen reader would say nothing.
  useLayoutEffect(() => {
    if (route.peek().visit > 0) heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <header class="top-bar">
      <Link to={{}} class="logo" label={text().home}>
        <Icon name="crown" />
      </Link>
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      {tools}
      <IconButton icon="settings" label={text().settings} onClick={() => setOpen("settings")} />
      <IconButton icon="menu" label={text().menu} onClick={() => setOpen("menu")} />
      {open === "settings" && <SettingsDialog onClose={close} />}
      {open === "menu" && <MenuDialog variant={variant} onClose={close} />}
    </header>
  );
}

export interface PageProps extends TopBarProps {
  /** Goes on the `main` element. "narrow" is a centred column. */
  class?: string;
  children: ComponentChildren;
}

/** The frame of every screen but the game's. */
export function Page({ class: className, children, ...bar }: PageProps): JSX.Element {
  return (
    <div class="page">
      <TopBar {...bar} />
      <main class={className}>{children}</main>
    </div>
  );
}
