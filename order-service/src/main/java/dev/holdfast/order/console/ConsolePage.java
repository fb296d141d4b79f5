package dev.holdfast.order.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.regex.Pattern;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.util.DigestUtils;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Serves the files of the module {@code console}. They hold no data, and so need no token. */
@RestController
class ConsolePage implements WebMvcConfigurer {
  private static final Pattern IMPORT_MAP =
      Pattern.compile("<script type=\"importmap\">(.*?)</script>", Pattern.DOTALL);

  private final String page;
  private final String policy;

  ConsolePage() throws IOException, NoSuchAlgorithmException {
    page = new ClassPathResource("console.html").getContentAsString(UTF_8);
    var importMap = IMPORT_MAP.matcher(page).results().findFirst().orElseThrow().group(1);
    var hash = MessageDigest.getInstance("SHA-256").digest(importMap.getBytes(UTF_8));
    // The page's one inline script, an import map, is allowed by its hash. Trusted Types leave
    // Lit's templates as the only way from text to markup. Bootstrap's arrows are data: images.
    policy =
        """
        default-src 'none'; script-src 'self' 'sha256-%s'; style-src 'self'; img-src 'self' data:; \
        connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
        require-trusted-types-for 'script'; trusted-types lit-html"""
            .formatted(Base64.getEncoder().encodeToString(hash));
  }

  @GetMapping("/console")
  ResponseEntity<String> page() {
    return ResponseEntity.ok()
        .contentType(new MediaType(MediaType.TEXT_HTML, UTF_8))
        .cacheControl(CacheControl.noCache())
        .header("Content-Security-Policy", policy)
        .header("X-Content-Type-Options", "nosniff")
        .header("Referrer-Policy", "no-referrer")
        .body(page);
  }

  /** Relative, because a proxy may have put this service under any path. */
  @GetMapping("/console/")
  ResponseEntity<Void> withoutSlash() {
    return ResponseEntity.status(HttpStatus.FOUND).location(URI.create("../console")).build();
  }

  /** Revalidated by content, so that no browser keeps an old file after an upgrade. */
  @Override
  public void addResourceHandlers(ResourceHandlerRegistry registry) {
    registry
        .addResourceHandler("/console/**")
        .addResourceLocations("classpath:/console/")
        .setCacheControl(CacheControl.noCache())
        .setUseLastModified(false)
        .setEtagGenerator(ConsolePage::fingerprint);
  }

  private static String fingerprint(Resource file) {
    try {
      return DigestUtils.md5DigestAsHex(file.getContentAsByteArray());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
