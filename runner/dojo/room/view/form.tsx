import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { askRoom } from './asking';

interface FormProps {
  readonly path: string;
  /** The button's text. */
  readonly submit: string;
  /** `field` gives what was entered, or undefined if nothing was. */
  readonly bodyOf: (field: (name: string) => string | undefined) => object;
  readonly onDone?: () => void;
  readonly children?: ComponentChildren;
}

/** Posts to the room, and shows its refusal in place. */
export function Form({ path, submit, bodyOf, onDone, children }: FormProps): VNode {
  const [problem, setProblem] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  function send(form: HTMLFormElement): void {
    const fields = new FormData(form);
    setBusy(true);
    askRoom(
      path,
      bodyOf((name) => String(fields.get(name) ?? '').trim() || undefined),
    )
      .then(
        () => (setProblem(undefined), form.reset(), onDone?.()),
        (error: Error) => setProblem(error.message),
      )
      .finally(() => setBusy(false));
  }
  return (
    <form class="card" onSubmit={(event) => (event.preventDefault(), send(event.currentTarget))}>
      {children}
      {problem && (
        <p role="alert" class="remark keeps-lines">
          {problem}
        </p>
      )}
      <button type="submit" disabled={isBusy}>
        {submit}
      </button>
    </form>
  );
}

export function Field({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}
