package dev.holdfast.order.placing;

import dev.holdfast.order.model.Terms;
import dev.holdfast.platform.startup.WrongSetting;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;

/**
 * How long an order may wait.
 *
 * @param hold how long stock is held unless the request says otherwise, and the most that a
 *     customer may ask for
 * @param decisionTimeout after which an undecided order is rejected with {@code TIMED_OUT}
 * @param mostUndecided past this many undecided orders, new ones are answered with BUSY
 */
@ConfigurationProperties("holdfast.orders")
record OrderSettings(
    @DefaultValue("900s") @DurationUnit(ChronoUnit.SECONDS) Duration hold,
    @DefaultValue("300s") @DurationUnit(ChronoUnit.SECONDS) Duration decisionTimeout,
    @DefaultValue("50000") int mostUndecided) {
  OrderSettings {
    if (hold.toSeconds() < 1 || hold.toSeconds() > Terms.LONGEST_HOLD_SECONDS) {
      throw new WrongSetting("HOLDFAST_ORDERS_HOLD must be from 1 second to 30 days.");
    }
    if (decisionTimeout.toSeconds() < 1) {
      throw new WrongSetting("HOLDFAST_ORDERS_DECISION_TIMEOUT must be at least 1 second.");
    }
    if (mostUndecided < 1) {
      throw new WrongSetting("HOLDFAST_ORDERS_MOST_UNDECIDED must be at least 1.");
    }
  }

  int holdSeconds() {
    return (int) hold.toSeconds();
  }
}
