/** Buttons that keep the focus while the board changes under them. */

import type { ComponentChildren, Ref } from "preact";

/** Without `onPress` it is off, but not `disabled`, which would drop the focus. */
export function Button(props: {
  onPress: (() => void) | false;
  class?: string;
  ref?: Ref<HTMLButtonElement>;
  children: ComponentChildren;
}) {
  const { onPress, ...rest } = props;
  return <button type="button" aria-disabled={!onPress} onClick={onPress || undefined} {...rest} />;
}
