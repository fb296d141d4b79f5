package dev.holdfast.order.gathering;

import dev.holdfast.platform.facts.Facts;
import dev.holdfast.platform.startup.WrongSetting;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;

/**
 * How the overview and the timeline are gathered.
 *
 * @param budget the time that the sources have, all at once
 */
@ConfigurationProperties("holdfast.gather")
record GatherSettings(@DefaultValue("2s") @DurationUnit(ChronoUnit.SECONDS) Duration budget) {
  GatherSettings {
    WrongSetting.unless(
        budget.toMillis() >= 100 && budget.toMillis() <= Facts.LONGEST_BUDGET_MILLIS,
        "HOLDFAST_GATHER_BUDGET must be from 100ms to 30s.");
  }
}
