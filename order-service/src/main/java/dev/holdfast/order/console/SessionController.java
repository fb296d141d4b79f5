package dev.holdfast.order.console;

import dev.holdfast.platform.input.Check;
import dev.holdfast.platform.security.Caller;
import dev.holdfast.platform.security.Requires;
import dev.holdfast.platform.security.Scope;
import java.util.Map;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** What the console asks at signing in. Nothing is stored: every call carries the token. */
@RestController
class SessionController {
  record Session(String subject, boolean admin, Map<String, Integer> currencyDecimals) {}

  @GetMapping(ForwardingController.PREFIX + "/session")
  @Requires(Scope.MONITOR)
  Session session(Caller caller) {
    return new Session(caller.subject(), caller.hasAny(Scope.ADMIN), Check.CURRENCY_DECIMALS);
  }
}
