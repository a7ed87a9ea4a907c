// All of CodeMirror is behind this file, which only the scene for code loads.
import { invertedEffects, isolateHistory, undo } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { setDiagnostics } from "@codemirror/lint";
import { oneDark } from "@codemirror/theme-one-dark";
import { EditorView, keymap } from "@codemirror/view";
import { basicSetup } from "codemirror";
import type { Change } from "../scene.js";
import type { Fault } from "./report.js";

export interface TextArea {
  /** Replaces all the text, as one step that can be undone. */
  replace(text: string): void;
  undo(): void;
  markFault(fault: Fault | undefined): void;
}

interface Handlers {
  accepts(length: number): boolean;
  onChange(text: string, change: Change): void;
  onRun(): void;
}

/** Tells a screen reader that all the text is replaced. Undo and Redo carry it along, as a mark. */
const REPLACEMENT = EditorView.announce.of("The code was replaced.");

export function createTextArea(parent: HTMLElement, doc: string, handlers: Handlers): TextArea {
  const run = (): boolean => {
    handlers.onRun();
    return true;
  };
  const view: EditorView = new EditorView({
    parent,
    doc,
    extensions: [
      keymap.of([{ key: "Mod-Enter", run }]),
      basicSetup,
      invertedEffects.of(({ effects }) => effects.filter((effect) => effect === REPLACEMENT)),
      javascript({ typescript: true }),
      oneDark,
      // No part of a link's code may hide beyond the edge.
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Your code" }),
    ],
    dispatch(change): void {
      if (change.docChanged && !handlers.accepts(change.newDoc.length)) return;
      view.update([change]);
      if (!change.docChanged) return;
      const kind = change.effects.includes(REPLACEMENT) ? "replacement" : "edit";
      handlers.onChange(change.newDoc.toString(), kind);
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
    replace(insert): void {
      if (insert === view.state.doc.toString()) return;
      const changes = { from: 0, to: view.state.doc.length, insert };
      view.dispatch({ changes, effects: REPLACEMENT, annotations: isolateHistory.of("full") });
    },
    undo: () => void undo(view),
    markFault,
  };
}
