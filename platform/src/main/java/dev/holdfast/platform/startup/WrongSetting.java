package dev.holdfast.platform.startup;

/** Stops a service's start. Its message is all that the operator sees: what to change, and how. */
public final class WrongSetting extends RuntimeException {
  public WrongSetting(String sentence) {
    super(sentence);
  }

  public static void unless(boolean sound, String sentence) {
    if (!sound) throw new WrongSetting(sentence);
  }

  /** Ends the advice with a server's or a library's own words. */
  public static WrongSetting because(String advice, Throwable complaint) {
    var words = String.valueOf(complaint.getMessage()).replaceAll("\\s*\\p{Cc}\\s*", " ").strip();
    return new WrongSetting(advice + ": " + words + (words.endsWith(".") ? "" : "."));
  }
}
