package dev.holdfast.launcher.client;

import java.net.URI;
import java.net.URISyntaxException;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an option that gives the address of a service. */
public final class ServiceUrl implements ITypeConverter<URI> {
  @Override
  public URI convert(String text) {
    try {
      var url = new URI(text);
      boolean web =
          "http".equalsIgnoreCase(url.getScheme()) || "https".equalsIgnoreCase(url.getScheme());
      boolean plain =
          url.getUserInfo() == null && url.getQuery() == null && url.getFragment() == null;
      if (web && plain && url.getHost() != null && url.getPort() <= 65_535) return url;
      throw refusal();
    } catch (URISyntaxException e) {
      throw refusal();
    }
  }

  /** Leaves the text out, since it may hold a password. */
  private static TypeConversionException refusal() {
    return new TypeConversionException(
        "it must look like https://host:port/path, with no user and no query");
  }
}
