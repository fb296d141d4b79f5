package dev.holdfast.launcher.stack;

import dev.holdfast.launcher.folder.DataFolder;
import dev.holdfast.launcher.service.Service;
import dev.holdfast.launcher.terminal.Text;

/** Tells how to open the console. It prints no token, since this output often ends up in a log. */
public final class ConsoleHint {
  private ConsoleHint() {}

  public static String of(Stack stack, DataFolder folder) {
    return """
        The console is at %s/console and takes the token that this prints:
          ./holdfast token --data-dir %s --subject ops --scope admin"""
        .formatted(stack.url(Service.ORDER), Text.shellWord(folder.root().toString()));
  }
}
