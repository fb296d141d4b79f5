package dev.holdfast.platform.security;

import dev.holdfast.contracts.Limits;
import dev.holdfast.platform.input.Check;
import dev.holdfast.platform.problem.Problem;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who sent a request. A controller method gets it by declaring a parameter of this type. */
public record Caller(String subject, Set<Scope> scopes) {

  /** {@code admin} counts as every scope. */
  public boolean hasAny(Scope... wanted) {
    for (var scope : wanted) {
      if (scopes.contains(scope)) return true;
    }
    return scopes.contains(Scope.ADMIN);
  }

  public void requireAny(Scope... wanted) {
    if (hasAny(wanted)) return;
    var words = Stream.of(wanted).map(Scope::word).collect(Collectors.joining(" or "));
    throw Problem.forbidden("This needs the scope " + words + ".").toException();
  }

  /** Whether the caller may do what this customer may. */
  public boolean actsFor(String customerId) {
    return subject.equals(customerId) || hasAny(Scope.STOREFRONT);
  }

  /** The customer of a request: the caller, or the {@code customerId} that the storefront named. */
  public String customer(@Nullable String named) {
    if (named == null) return subject;
    if (!hasAny(Scope.STOREFRONT)) {
      throw Problem.forbidden("Only the scope storefront may name a customerId.").toException();
    }
    return Check.text("customerId", named, Limits.REFERENCE_LENGTH);
  }

  /**
   * The one customer whose things a list may show, or null for everyone's.
   *
   * @param readers the scopes, besides storefront, that may read any customer's
   */
  public @Nullable String customerFilter(@Nullable String asked, Scope... readers) {
    if (hasAny(Scope.STOREFRONT) || hasAny(readers)) return asked;
    return customer(subject.equals(asked) ? null : asked);
  }
}
