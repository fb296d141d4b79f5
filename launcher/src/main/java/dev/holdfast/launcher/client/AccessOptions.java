package dev.holdfast.launcher.client;

import static java.util.Objects.requireNonNullElse;

import dev.holdfast.launcher.LaunchException;
import dev.holdfast.launcher.LocationOptions;
import dev.holdfast.launcher.service.Service;
import dev.holdfast.launcher.token.Tokens;
import java.io.IOException;
import java.net.URI;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * How a command gets into the local stack or a remote deployment. The two never mix by accident: a
 * local token goes to no URL, and the environment's token to no local stack.
 */
public final class AccessOptions {
  private static final String TOKEN_VARIABLE = "HOLDFAST_TOKEN";

  @Option(
      names = "--token",
      paramLabel = "JWT",
      description =
          "The bearer token. With a URL, "
              + TOKEN_VARIABLE
              + " does the same and stays out of"
              + " process listings. The local stack needs neither.")
  private @Nullable String token;

  @Mixin private LocationOptions location = new LocationOptions();

  /** Without {@code --token}, signs one with this scope. */
  public Clients local(String scope) throws IOException {
    var ports = location.ports();
    var bearer =
        token != null
            ? checked(token)
            : Tokens.ofExisting(location.folder()).issue("holdfast", scope);
    return Clients.of(service -> service.url(ports, 1), bearer);
  }

  public Clients remote(Function<Service, URI> urls) {
    return Clients.of(urls, remoteToken());
  }

  public RestClient remote(Service service, URI url) {
    return RestClient.of(service, url, remoteToken());
  }

  private String remoteToken() {
    var given = requireNonNullElse(token, System.getenv().getOrDefault(TOKEN_VARIABLE, ""));
    if (given.isBlank()) {
      throw new LaunchException("A URL needs a token; set %s or give --token.", TOKEN_VARIABLE);
    }
    return checked(given);
  }

  private static String checked(String given) {
    var bare = given.strip();
    if (!bare.matches("\\p{Graph}+")) {
      throw new LaunchException("The token must be a bare JWT, without spaces or line breaks.");
    }
    return bare;
  }
}
