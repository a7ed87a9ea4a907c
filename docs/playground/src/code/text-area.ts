// All of CodeMirror is behind this file, which only the scene for code loads.
import { javascript } from "@codemirror/lang-javascript";
import { setDiagnostics } from "@codemirror/lint";
import { Transaction } from "@codemirror/state";
import { oneDark } from "@codemirror/theme-one-dark";
import { EditorView, keymap } from "@codemirror/view";
import { basicSetup } from "codemirror";
import type { Fault } from "./report.js";

export interface TextArea {
  show(text: string): void;
  markFault(fault: Fault | undefined): void;
}

interface Handlers {
  accepts(length: number): boolean;
  onEdit(text: string, isNewStep: boolean): void;
  /** Undo or Redo. */
  onTravel(distance: -1 | 1): void;
  onRun(): void;
}

/** Typing that pauses for longer than this begins a new step of Undo. */
const PAUSE_MS = 500;
const TRAVELS: Partial<Record<string, -1 | 1>> = { historyUndo: -1, historyRedo: 1 };

export function createTextArea(parent: HTMLElement, doc: string, handlers: Handlers): TextArea {
  const handled = (action: () => void) => (): boolean => {
    action();
    return true;
  };
  const [undo, redo] = ([-1, 1] as const).map((way) => handled(() => handlers.onTravel(way)));
  let typedAt = -Infinity;
  const view: EditorView = new EditorView({
    parent,
    doc,
    extensions: [
      // These come before basicSetup, so that the page's history is used in place of the editor's.
      keymap.of([
        { key: "Mod-Enter", run: handled(() => handlers.onRun()) },
        { key: "Mod-z", run: undo, shift: redo },
        { key: "Mod-y", run: redo },
      ]),
      EditorView.domEventHandlers({
        beforeinput({ inputType }) {
          const distance = TRAVELS[inputType];
          if (distance !== undefined) handlers.onTravel(distance);
          return distance !== undefined;
        },
      }),
      basicSetup,
      javascript({ typescript: true }),
      oneDark,
      // No part of a link's code may hide beyond the edge.
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Your code" }),
    ],
    dispatch(change): void {
      if (change.docChanged && !handlers.accepts(change.newDoc.length)) return;
      view.update([change]);
      if (!change.docChanged || change.annotation(Transaction.remote)) return;
      const isTyping = change.isUserEvent("input.type") || change.isUserEvent("delete");
      const isNewStep = !isTyping || performance.now() - typedAt > PAUSE_MS;
      typedAt = isTyping ? performance.now() : -Infinity;
      handlers.onEdit(change.newDoc.toString(), isNewStep);
    },
  });

  const markFault = (fault: Fault | undefined): void => {
    if (fault?.line === undefined) return view.dispatch(setDiagnostics(view.state, []));
    const { doc: lines } = view.state;
    const { from, to } = lines.line(Math.min(fault.line, lines.lines));
    view.dispatch(
      setDiagnostics(view.state, [{ from, to, severity: "error", message: fault.text }]),
      {
        selection: { anchor: from },
        scrollIntoView: true,
      },
    );
  };
  return {
    show(text): void {
      const shown = view.state.doc.toString();
      if (text === shown) return;
      const changes = differenceOf(shown, text);
      view.dispatch({
        changes,
        selection: {
          anchor: changes.from + (changes.insert.includes("\n") ? 0 : changes.insert.length),
        },
        scrollIntoView: view.hasFocus,
        effects: EditorView.announce.of("The code was changed."),
        annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
      });
    },
    markFault,
  };
}

/** The one stretch that differs, so that Undo leaves the cursor where the change was. */
function differenceOf(old: string, text: string): { from: number; to: number; insert: string } {
  const most = Math.min(old.length, text.length);
  let [from, tail] = [0, 0];
  while (from < most && old[from] === text[from]) from++;
  while (from + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}
