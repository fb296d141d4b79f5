package dev.holdfast.platform.web;

import dev.holdfast.platform.admission.Admission;
import dev.holdfast.platform.security.Caller;
import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;

/** What {@link FrontDoor} has established about a request. */
record Visit(Caller caller, Admission.Ticket ticket) {
  private static final String ATTRIBUTE = Visit.class.getName();

  /** Null on a public path. */
  static @Nullable Visit of(HttpServletRequest request) {
    return (Visit) request.getAttribute(ATTRIBUTE);
  }

  void attachTo(HttpServletRequest request) {
    request.setAttribute(ATTRIBUTE, this);
  }
}
