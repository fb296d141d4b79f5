package dev.holdfast.order.console;

import static java.util.stream.Collectors.toMap;

import dev.holdfast.platform.security.Caller;
import dev.holdfast.platform.security.Requires;
import dev.holdfast.platform.security.Scope;
import java.util.Currency;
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
    var decimals =
        Currency.getAvailableCurrencies().stream()
            .filter(currency -> currency.getDefaultFractionDigits() >= 0)
            .collect(toMap(Currency::getCurrencyCode, Currency::getDefaultFractionDigits));
    return new Session(caller.subject(), caller.hasAny(Scope.ADMIN), decimals);
  }
}
