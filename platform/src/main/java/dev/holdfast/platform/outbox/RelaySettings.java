package dev.holdfast.platform.outbox;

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
    @DefaultValue("1s") Duration heartbeat, @DefaultValue("1h") Duration retention) {}
