package dev.holdfast.launcher.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.launcher.Ports;
import dev.holdfast.launcher.folder.DataFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KafkaBrokerTest {
  private interface Errand {
    void run(Admin admin) throws Exception;
  }

  @TempDir Path home;

  @Test
  void topicsSurviveACrashAndAMoveToOtherPorts() throws Exception {
    runAndCrash(
        admin -> admin.createTopics(List.of(new NewTopic("orders", 1, (short) 1))).all().get());

    runAndCrash(admin -> assertThat(admin.listTopics().names().get()).containsExactly("orders"));
  }

  private void runAndCrash(Errand errand) throws Exception {
    var ports = Ports.free();
    var folder = new DataFolder(home.resolve("Ana's shop, $HOME"));
    var broker = new KafkaBroker(folder, ports.kafka(), ports.kafkaController());
    var part = broker.prepare(System.err::println);
    part.start();
    try (var admin = Admin.create(Map.of("bootstrap.servers", broker.bootstrapServers()))) {
      errand.run(admin);
    } finally {
      part.kill();
    }
  }
}
