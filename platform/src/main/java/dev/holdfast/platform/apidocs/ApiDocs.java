package dev.holdfast.platform.apidocs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Map;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.core.io.Resource;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.yaml.snakeyaml.Yaml;

/** Serves the committed file, so a service spends no time on describing itself. */
@RestController
class ApiDocs {
  private final Resource document;

  ApiDocs(@Value("classpath:contracts/openapi/${spring.application.name}.yaml") Resource document) {
    this.document = document;
  }

  @GetMapping(path = "/v3/api-docs.yaml", produces = "application/yaml;charset=UTF-8")
  String yaml() throws IOException {
    return document.getContentAsString(UTF_8);
  }

  @GetMapping("/v3/api-docs")
  Map<String, Object> json() throws IOException {
    return new Yaml().load(yaml());
  }
}
