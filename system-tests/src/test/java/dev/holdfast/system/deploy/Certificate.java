package dev.holdfast.system.deploy;

import dev.holdfast.launcher.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/** A self-signed certificate for loopback, in the forms that each server and client wants. */
final class Certificate {
  static final String PASSWORD = "only for this test";

  final Path keyStore;
  final Path trustStore;
  final String pem;
  final SSLContext serverContext = SSLContext.getInstance("TLS");
  private final String keyPem;

  Certificate(Path folder) throws IOException, GeneralSecurityException {
    keyStore = folder.resolve("key.p12");
    trustStore = folder.resolve("trust.jks");
    var keytool = Path.of(Host.java()).resolveSibling("keytool").toString();
    Tools.run(
            folder,
            Map.of(),
            List.of(
                keytool,
                "-genkeypair",
                "-keyalg",
                "EC",
                "-alias",
                "server",
                "-dname",
                "CN=loopback",
                "-ext",
                "san=ip:" + Host.LOOPBACK,
                "-keystore",
                keyStore.toString(),
                "-storepass",
                PASSWORD))
        .orFail();
    var keys = KeyStore.getInstance(keyStore.toFile(), PASSWORD.toCharArray());
    pem = pem("CERTIFICATE", keys.getCertificate("server").getEncoded());
    keyPem = pem("PRIVATE KEY", keys.getKey("server", PASSWORD.toCharArray()).getEncoded());

    var managers = KeyManagerFactory.getInstance("PKIX");
    managers.init(keys, PASSWORD.toCharArray());
    serverContext.init(managers.getKeyManagers(), null, null);

    var trusted = KeyStore.getInstance("JKS");
    trusted.load(null, null);
    trusted.setCertificateEntry("server", keys.getCertificate("server"));
    try (var out = Files.newOutputStream(trustStore)) {
      trusted.store(out, PASSWORD.toCharArray());
    }
  }

  /** Makes a cluster that has yet to start refuse every connection without TLS. */
  void requireIn(Path cluster) throws IOException {
    var files =
        Map.of(
            "server.crt",
            pem,
            "server.key",
            keyPem,
            "postgresql.auto.conf",
            "ssl = on\n",
            "pg_hba.conf",
            "hostssl all all 127.0.0.1/32 scram-sha-256\n");
    for (var file : files.entrySet()) {
      var path = Files.writeString(cluster.resolve(file.getKey()), file.getValue());
      Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rw-------"));
      Files.setOwner(path, Files.getOwner(cluster));
    }
  }

  private static String pem(String kind, byte[] content) {
    return "-----BEGIN %1$s-----\n%2$s\n-----END %1$s-----\n"
        .formatted(kind, Base64.getMimeEncoder().encodeToString(content));
  }
}
