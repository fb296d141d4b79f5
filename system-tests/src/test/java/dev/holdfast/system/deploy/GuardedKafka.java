package dev.holdfast.system.deploy;

import static org.apache.kafka.common.acl.AclOperation.CREATE;
import static org.apache.kafka.common.acl.AclOperation.READ;
import static org.apache.kafka.common.acl.AclOperation.WRITE;
import static org.apache.kafka.common.resource.ResourceType.GROUP;
import static org.apache.kafka.common.resource.ResourceType.TOPIC;

import dev.holdfast.launcher.Host;
import dev.holdfast.launcher.folder.Secrets;
import dev.holdfast.launcher.kafka.KafkaBroker;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ScramCredentialInfo;
import org.apache.kafka.clients.admin.ScramMechanism;
import org.apache.kafka.clients.admin.UserScramCredentialUpsertion;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;
import org.apache.kafka.common.security.scram.ScramLoginModule;

/** A broker with TLS and SCRAM, whose one user has only the rights that docs/deploy.md lists. */
final class GuardedKafka {
  static final String PASSWORD = Secrets.random();

  private static final String USER = "holdfast";
  private static final String LOGIN = ScramLoginModule.class.getName() + " required";

  private GuardedKafka() {}

  static String jaasConfig(String password) {
    return "%s username=\"%s\" password=\"%s\";".formatted(LOGIN, USER, password);
  }

  /** Returns the port for clients. The broker's own listener is for this method alone. */
  static int start(Containers containers, Certificate certificate, String prefix)
      throws IOException, InterruptedException {
    var ports = containers.ports;
    int port = ports.kafkaController() + 1;
    var listeners =
        "PLAINTEXT://%1$s:%2$d,SASL_SSL://%1$s:%3$d".formatted(Host.LOOPBACK, ports.kafka(), port);
    var settings =
        Map.of(
            "listeners",
            listeners + ",CONTROLLER://" + Host.LOOPBACK + ":" + ports.kafkaController(),
            "advertised.listeners",
            listeners,
            "listener.security.protocol.map",
            "PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,SASL_SSL:SASL_SSL",
            "sasl.enabled.mechanisms",
            "SCRAM-SHA-512",
            "listener.name.sasl_ssl.scram-sha-512.sasl.jaas.config",
            LOGIN + ";",
            "ssl.keystore.location",
            containers.folder.root().relativize(certificate.keyStore).toString(),
            "ssl.keystore.password",
            Certificate.PASSWORD,
            "authorizer.class.name",
            "org.apache.kafka.metadata.authorizer.StandardAuthorizer",
            "super.users",
            "User:ANONYMOUS");
    var broker =
        new KafkaBroker(containers.folder, ports.kafka(), ports.kafkaController(), settings);
    containers.start(broker.prepare(System.err::println));
    try (var admin = Admin.create(Map.of("bootstrap.servers", broker.bootstrapServers()))) {
      var scram = new ScramCredentialInfo(ScramMechanism.SCRAM_SHA_512, 4096);
      var user = new UserScramCredentialUpsertion(USER, scram, PASSWORD);
      admin
          .alterUserScramCredentials(List.of(user))
          .all()
          .toCompletionStage()
          .toCompletableFuture()
          .join();
      var rights =
          List.of(
              allow(CREATE, TOPIC, prefix),
              allow(READ, TOPIC, prefix),
              allow(WRITE, TOPIC, prefix),
              allow(READ, GROUP, prefix));
      admin.createAcls(rights).all().toCompletionStage().toCompletableFuture().join();
    }
    return port;
  }

  private static AclBinding allow(AclOperation operation, ResourceType type, String prefix) {
    return new AclBinding(
        new ResourcePattern(type, prefix + "holdfast.", PatternType.PREFIXED),
        new AccessControlEntry("User:" + USER, "*", operation, AclPermissionType.ALLOW));
  }
}
