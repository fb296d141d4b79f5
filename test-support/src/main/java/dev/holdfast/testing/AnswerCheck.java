package dev.holdfast.testing;

import java.net.http.HttpRequest;

/** Sees each answer that a {@link Client} gets, and throws if it is wrong. */
public interface AnswerCheck {
  void check(HttpRequest request, byte[] requestBody, Answer answer);
}
