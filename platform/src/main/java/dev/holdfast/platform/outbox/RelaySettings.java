package dev.holdfast.platform.outbox;

import dev.holdfast.platform.startup.WrongSetting;
import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * How the relay paces itself.
 *
 * @param heartbeat the time between heartbeats
 * @param retention how long relayed outbox rows are kept, to be sent again if the slot is lost
 */
@ConfigurationProperties("holdfast.relay")
record RelaySettings(
    @DefaultValue("1s") Duration heartbeat, @DefaultValue("1h") Duration retention) {
  RelaySettings {
    WrongSetting.unless(
        heartbeat.toMillis() >= 10 && heartbeat.toMillis() <= 10_000,
        "HOLDFAST_RELAY_HEARTBEAT must be from 10ms to 10s.");
    WrongSetting.unless(!retention.isNegative(), "HOLDFAST_RELAY_RETENTION must not be negative.");
  }
}
