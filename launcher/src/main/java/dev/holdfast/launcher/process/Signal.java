package dev.holdfast.launcher.process;

/** POSIX signals, named as {@code kill -s} names them. */
public enum Signal {
  INT,
  QUIT,
  TERM,
  KILL
}
