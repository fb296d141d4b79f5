package dev.holdfast.generator;

/** The ways in which a record's JSON treats a field that has no value. */
enum Spelling {
  /** It may be null or left out, and so may a field with a default. No other field is accepted. */
  REQUEST,
  /** As in a request, but any field may be left out. */
  PATCH,
  /** It is null. */
  ANSWER,
  /** It is left out, as in events. */
  EVENT;

  boolean isInput() {
    return this == REQUEST || this == PATCH;
  }
}
