package dev.holdfast.platform.web;

import dev.holdfast.platform.security.Caller;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.QueryParameter;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import java.util.List;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Tells {@code /v3/api-docs} what the controllers' signatures do not: the token, and paging. */
@Configuration(proxyBeanMethods = false)
class ApiDocs {
  static {
    SpringDocUtils.getConfig().addRequestWrapperToIgnore(Caller.class, PageRequest.class);
  }

  @Bean
  OpenAPI openApi(@Value("${spring.application.name}") String service) {
    var bearer =
        new SecurityScheme().type(SecurityScheme.Type.HTTP).scheme("bearer").bearerFormat("JWT");
    return new OpenAPI()
        .info(new Info().title("Holdfast " + service).version("1"))
        .components(new Components().addSecuritySchemes("token", bearer))
        .addSecurityItem(new SecurityRequirement().addList("token"));
  }

  @Bean
  OperationCustomizer pagingParameters() {
    return (operation, route) -> {
      if (List.of(route.getMethod().getParameterTypes()).contains(PageRequest.class)) {
        operation.addParametersItem(new QueryParameter().name("limit").schema(new IntegerSchema()));
        operation.addParametersItem(new QueryParameter().name("cursor").schema(new StringSchema()));
      }
      return operation;
    };
  }
}
