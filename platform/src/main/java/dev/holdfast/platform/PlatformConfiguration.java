package dev.holdfast.platform;

import java.time.Clock;
import java.time.ZoneOffset;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ComponentScan;

/** Gives every service that has this module on its class path the whole platform. */
@AutoConfiguration
@ComponentScan
@ConfigurationPropertiesScan
public class PlatformConfiguration {
  /** Ticks in whole milliseconds, so that a time reads back from PostgreSQL as it was written. */
  @Bean
  Clock clock() {
    return Clock.tickMillis(ZoneOffset.UTC);
  }
}
